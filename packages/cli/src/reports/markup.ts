import { inert } from "../terminal.js";

/** HTML or XML that this program wrote. Anything else that goes into a template is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | undefined | Part[];

/** Characters that XML does not allow, even as references. */
const FORBIDDEN = /[\p{Cs}\uFFFE\uFFFF]/gu;

function render(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(render).join("");
  if (part === false || part === undefined) return "";
  const text = String(part).split("\n").map(inert).join("\n").replace(FORBIDDEN, "\uFFFD");
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((text, position) => text + render(parts[position])).join(""));
}
