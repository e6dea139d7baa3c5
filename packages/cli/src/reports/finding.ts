import stringWidth from "string-width";
import type { Excerpt, Exchange, Finding } from "#capture";
import { inert, plural, type Colors } from "../terminal.js";

/** One line on what an exchange is and how it ended. */
export function describeExchange({ request, reply }: Exchange): string {
  if (!reply) return "request";
  const { outcome, form } = reply;
  const { message, unfinished, status } = outcome;
  const facts = [
    status === "failed" ? `failed with ${outcome.error.type}` : status,
    message && plural(message.content.length, "block"),
    unfinished.length > 0 && plural(unfinished.length, "unfinished call"),
    message?.stop_reason,
  ];
  const kind = `${request === undefined ? "" : "request and "}${form === "stream" ? "stream" : "reply"}`;
  return `${[kind, idOf({ reply })].filter(Boolean).join(" ")}: ${facts.filter(Boolean).join(", ")}`;
}

export function idOf({ reply }: Pick<Exchange, "reply">): string | undefined {
  const id: unknown = reply?.outcome.message?.id;
  return typeof id === "string" ? id : undefined;
}

/** A finding for a terminal: its place, its message and the offending line. */
export function formatFinding(finding: Finding, path: string, colors: Colors): string {
  const { severity, rule, message, line, event, count, excerpt } = finding;
  const paint = severity === "error" ? colors.red : colors.yellow;
  const place = [
    line === undefined ? path : `${path}:${line}`,
    event !== undefined && `event ${event}`,
    count !== undefined && plural(count, "time"),
  ];
  const lines = [
    `${paint(colors.bold(severity))} ${colors.bold(rule)} ${colors.dim(inert(`at ${place.filter(Boolean).join(", ")}`))}`,
    `  ${inert(message)}`,
    ...(excerpt ? frame(excerpt, String(line ?? ""), colors.dim, paint) : []),
  ];
  return lines.map((text) => `    ${text}\n`).join("");
}

type Paint = (text: string) => string;

function frame({ text, start, end }: Excerpt, number: string, dim: Paint, paint: Paint): string[] {
  const shown = (from: number, to?: number): string =>
    inert(text.slice(from, to).replaceAll("\t", " "));
  const marker = "^".repeat(Math.max(1, stringWidth(shown(start, end))));
  return [
    `  ${dim(`${number} |`)} ${shown(0)}`,
    `  ${dim(`${" ".repeat(number.length)} |`)} ${" ".repeat(stringWidth(shown(0, start)))}${paint(marker)}`,
  ];
}
