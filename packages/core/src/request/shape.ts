import * as guards from "../generated/request-guards.js";
import { isObject, type Path } from "../support/values.js";
import { show } from "../support/wording.js";
import { check, type TaggedGuard } from "../decode/guard.js";
import type { Findings } from "./findings.js";
import type { Outline, Placed } from "./outline.js";

const guardFor = (body: unknown): typeof guards.MessagesRequest =>
  isObject(body) && "anthropic_version" in body ? guards.CloudRequest : guards.MessagesRequest;

export function checkShape(body: unknown, findings: Findings): void {
  check(guardFor(body), body, ({ kind, path, expected, found }) => {
    // New blocks and tools come often. A role or block that belongs to OpenAI's API is a mistake.
    const isMistake =
      path.at(-1) === "role" || ["function", "image_url", "input_text"].includes(found as string);
    if (kind === "unknown" && !isMistake)
      findings.warning("unknown-variant", path, show(found), expected);
    else findings.error("request-shape", path, show(found), expected);
  });
}

export function checkKeys({ body, messages, turns }: Outline, findings: Findings): void {
  const checkAgainst = (
    known: string[] | undefined,
    { value, path }: Placed,
    tagKey?: string,
  ): void => {
    for (const key of known ? Object.keys(value) : []) {
      if (key === tagKey || known!.includes(key) || value[key] === undefined) continue;
      findings.warning(
        "request-unknown-key",
        [...path, key],
        "an unknown key",
        "only the keys that the API takes",
      );
    }
  };
  const checkVariant = (union: TaggedGuard, tagKey: string, placed: Placed): void =>
    checkAgainst(union.keysOf(placed.value[tagKey] as string), placed, tagKey);

  checkAgainst(guardFor(body).keys(), { value: body, path: [] });
  for (const message of messages)
    if (typeof message.value.role === "string") checkVariant(guards.MessageParam, "role", message);
  for (const block of turns.flatMap((turn) => turn.blocks)) {
    if (typeof block.value.type === "string") checkVariant(guards.ContentBlockParam, "type", block);
  }
}

export function checkUnicode(value: unknown, path: Path, findings: Findings): void {
  if (typeof value === "string" && /\p{Cs}/u.test(value)) {
    findings.warning("lone-surrogate", [...path], "half of a surrogate pair", "whole characters");
  }
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    path.push(Array.isArray(value) ? Number(key) : key);
    checkUnicode(inner, path, findings);
    path.pop();
  }
}
