import { Refusal, type Found, type Reading } from "../found.js";
import { checkUtf8 } from "../input/utf8.js";
import { at, isObject, listAt, type Path } from "../json.js";
import { inJson, relocated, withoutLine } from "../locate.js";
import { readBatchLines } from "./batch.js";
import { looksLikeReply, readReplyBody, readRequest } from "./bodies.js";
import { dialects, type Dialect, type Side } from "./dialects.js";
import type { Document } from "./document.js";
import { endpointOf } from "./endpoints.js";
import { firstPlace, recordedBody, type RecordedBody } from "./recorded-body.js";

type Headers = [name: string, value: string][];

/** The paths of a document's interactions, if it is written in this dialect. */
function interactionsIn(value: unknown, { list, sign }: Dialect): Path[] | undefined {
  if (list === undefined) return at(value, ...sign.split(".")) === undefined ? undefined : [[]];
  const path = list.split(".");
  return Array.isArray(at(value, ...path))
    ? listAt(value, ...path).map((_, index) => [...path, index])
    : undefined;
}

export const dialectOf = (value: unknown): Dialect | undefined =>
  dialects.find((dialect) => interactionsIn(value, dialect));

const textOf = (value: unknown): string =>
  value instanceof Uint8Array
    ? Buffer.from(value).toString()
    : ["string", "number", "bigint"].includes(typeof value)
      ? String(value)
      : "";

/** Headers come as a map, as a list of names with values, or as names and values in turn. */
function headersOf(value: unknown): Headers {
  const pairs: unknown[][] = isObject(value)
    ? Object.entries(value)
    : listAt(value).flatMap((item, index, list) =>
        isObject(item)
          ? [[item.name, item.value]]
          : index % 2 === 0
            ? [[item, list[index + 1]]]
            : [],
      );
  return pairs.flatMap(([name, values]) =>
    [values].flat().map((each): Headers[number] => [textOf(name).toLowerCase(), textOf(each)]),
  );
}

class Interaction {
  constructor(
    readonly document: Document,
    readonly base: Path,
    readonly dialect: Dialect,
  ) {}

  field(name: "url" | "method" | "status"): string {
    const path = firstPlace(this.document, this.base, this.dialect[name]);
    return path ? textOf(at(this.document.value, ...path)) : "";
  }

  headers({ headers }: Pick<Side, "headers">): Headers {
    return headers.flatMap((place) =>
      headersOf(at(this.document.value, ...this.base, ...place.split("."))),
    );
  }

  headersAndCookies({ headers, cookies = [] }: Side): Headers {
    return this.headers({ headers: [...headers, ...cookies] });
  }

  body(side: Side, reading: Reading): RecordedBody | undefined {
    return recordedBody(
      this.document,
      this.base,
      side,
      new Map(this.headers(side)).get("content-encoding"),
      reading,
    );
  }
}

export async function* readCassette(
  document: Document,
  dialect: Dialect,
  reading: Reading,
): AsyncGenerator<Found> {
  const interactions = interactionsIn(document.value, dialect)!.map(
    (base) => new Interaction(document, base, dialect),
  );
  // A key that is sent in one call may be quoted in the reply to another.
  for (const interaction of interactions) {
    reading.secrets.learnFrom(interaction.field("url"));
    reading.secrets.learnHeaders(interaction.headersAndCookies(dialect.request), true);
    reading.secrets.learnHeaders(interaction.headersAndCookies(dialect.response));
  }
  for (const interaction of interactions) {
    try {
      yield* readInteraction(interaction, reading);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const span = document.spanAt(interaction.base);
      const findings = [{ ...error.finding, ...(span && { line: document.lineAt(span.start) }) }];
      const endpoint = endpointOf(interaction.field("method"), interaction.field("url"), "");
      const mayBeOurs =
        endpoint === "unknown" ? error.finding.rule === "limit-depth" : endpoint !== "other";
      if (mayBeOurs) yield { findings };
      else reading.skip();
    }
  }
}

async function* readInteraction(interaction: Interaction, reading: Reading): AsyncGenerator<Found> {
  const { dialect } = interaction;
  const sent = interaction.body(dialect.request, reading);
  const sentText = new TextDecoder().decode(sent?.bytes);
  const url = interaction.field("url");
  const endpoint =
    url === "" && /claude|anthropic_version/.test(sentText)
      ? "messages"
      : endpointOf(interaction.field("method"), url, sentText);
  if (endpoint === "other" || (endpoint === "unknown" && !sentText.includes('"messages"')))
    return reading.skip();

  const { bytes = Buffer.alloc(0), toFile = withoutLine } =
    interaction.body(dialect.response, reading) ?? {};
  const status = Number.parseInt(interaction.field("status")) || undefined;
  if (endpoint === "batch-results") {
    if (status !== undefined && status !== 200) return reading.skip();
    for await (const found of readBatchLines(checkUtf8(bytes, reading).toString(), reading))
      yield relocated(found, toFile);
    return;
  }
  if (endpoint === "unknown" && !looksLikeReply(bytes.toString())) return reading.skip();

  let request: Found = sent
    ? relocated(readRequest(sentText, inJson(sentText)), sent.toFile)
    : { findings: [] };
  if (request.request) {
    const betas = interaction
      .headers(dialect.request)
      .filter(([name]) => name === "anthropic-beta");
    request.request.betas = betas.flatMap(([, value]) =>
      value.split(",").map((name) => name.trim()),
    );
  }
  const headers = interaction.headers(dialect.response);
  for await (const found of readReplyBody({ bytes, status, headers }, reading)) {
    const reply = relocated(found, toFile);
    yield { ...request, ...reply, findings: [...request.findings, ...reply.findings] };
    request = { findings: [] };
  }
}
