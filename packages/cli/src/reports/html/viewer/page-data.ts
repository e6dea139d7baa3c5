import type { PageData, TextId } from "../data.js";

export const data = JSON.parse(document.getElementById("data")!.textContent) as PageData;

export const textOf = (id: TextId | undefined): string => data.texts[id ?? -1] ?? "";
