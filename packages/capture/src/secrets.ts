/**
 * Keeps credentials out of reports. Headers and URLs are never shown at all, so what is left to
 * mask is bodies: by the look of a credential, by the name beside it, and by the values seen in the
 * file's headers, URLs and named fields.
 */
import { withDigitsOf } from "#core/inspect";
import { isObject, stringAt } from "./json.js";

const NAME = String.raw`(?:api[-_]?key|access[-_]?key|private[-_]?key|authorization|cookie|secret|passw(?:or)?d|credential|token(?!s)|\bx-[a-z]|user_id|organization-id)[\w-]{0,30}`;
/** Not credentials, but they can identify an account. */
const OPAQUE_NAME = String.raw`(?:signature|encrypted_\w{1,20})`;

const SENSITIVE = new RegExp(`${NAME}$`, "i");
const OPAQUE = new RegExp(`^${OPAQUE_NAME}$`);

/** The value that follows a name in JSON, however often that JSON was quoted. */
const afterJsonName = (name: string): RegExp =>
  new RegExp(
    String.raw`${name}\\{0,7}["']\s{0,9}(?::|,\s{0,40}\\{0,7}"value\\{0,7}"\s{0,9}:)[\s[]{0,40}\\{0,7}["']([^"']+)`,
    "dgi",
  );

/** In each, the first group is the credential. */
const CREDENTIALS = [
  /\b(sk-[\w-]{8,}|(?:AKIA|ASIA)[A-Z\d]{12,}|ya29\.[\w.-]+|AIza[\w-]{20,}|eyJ[\w-]{8,}\.[\w.-]+|gh[pousr]_\w{20,}|xox[a-z]-[\w-]+)/dg,
  /\b(?:Bearer|Basic) +([\w.~+/=-]{8,})/dg,
  /:\/\/[^\s/:@]{0,200}:([^\s/@]{1,200})@/dg,
  new RegExp(String.raw`(?:${NAME}|[?&](?:key|sig|signature|code|auth))=([^\s&"'\\]+)`, "dgi"),
  afterJsonName(NAME),
  // A header, as in the output of `curl -v`.
  new RegExp(String.raw`(?:^|["\n]|[<>*] )[\w-]{0,40}${NAME}: *([^\r\n"]+)`, "dgi"),
];
const OPAQUES = [afterJsonName(OPAQUE_NAME)];

const HARMLESS_HEADER =
  /^(accept|content-|user-agent|host|anthropic-(version|beta)|x-stainless-|date|origin|referer|sec-|:)/;
const PLACEHOLDER = /redacted|filtered|^<.*>$|^\*+$/i;

/** Any run of this many characters of a known secret is masked, since reports quote only parts. */
const RUN = 10;
const SHORTEST = 6;
const MOST_RUNS = 200_000;

function spansIn(text: string, patterns: RegExp[]): [number, number][] {
  return patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), (match) => match.indices![1]!),
  );
}

export class Secrets {
  readonly #runs = new Set<string>();
  readonly #short = new Set<string>();

  /** Of a request's headers, any long value is taken for a secret: gateways invent their own names. */
  learnHeaders(headers: [name: string, value: string][], areSent = false): void {
    for (const [name, value] of headers) {
      const isSuspect = areSent && !HARMLESS_HEADER.test(name) && /^\S{16,}$/.test(value);
      if (!isSuspect && !/auth|key$|session|cookie|secret|token$|signature/.test(name)) continue;
      const parts = name.endsWith("cookie")
        ? value
            .split(";")
            .slice(0, name === "cookie" ? undefined : 1)
            .map((pair) => pair.replace(/^[^=]*=/, ""))
        : [value.replace(/^(Bearer|Basic) +/i, "")];
      for (const part of parts) this.#learn(part.trim());
    }
  }

  /** Learns the credentials in a URL or a body. One may be split over deltas, and is whole in the message. */
  learnFrom(value: unknown): void {
    const waiting: [key: string, value: unknown][] = [["", value]];
    for (const [key, inner] of waiting) {
      if (typeof inner === "object" && inner !== null)
        for (const entry of Object.entries(inner)) waiting.push(entry);
      else if (SENSITIVE.test(key)) this.#learn(String(inner));
      else if (typeof inner === "string")
        for (const [start, end] of spansIn(inner, CREDENTIALS))
          this.#learn(inner.slice(start, end));
    }
  }

  /** The text with a `*` for each character of a credential. */
  maskText(text: string, opaque = true): string {
    const spans = spansIn(text, opaque ? [...CREDENTIALS, ...OPAQUES] : CREDENTIALS);
    for (let start = 0; this.#runs.size > 0 && start + RUN <= text.length; start++) {
      if (this.#runs.has(text.slice(start, start + RUN))) spans.push([start, start + RUN]);
    }
    for (const secret of this.#short) {
      for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + 1))
        spans.push([start, start + secret.length]);
    }
    if (spans.length === 0) return text;
    const units = text.split("");
    for (const [start, end] of spans) units.fill("*", start, end);
    return units.join("");
  }

  /** A copy of a JSON value with its credentials masked. `key` is the name under which it stands. */
  mask(value: unknown, opaque: boolean, key = ""): unknown {
    if (Array.isArray(value))
      return withDigitsOf(
        value,
        value.map((item) => this.mask(item, opaque, key)),
      );
    if (isObject(value)) {
      // A difference holds two values of the field at its path.
      const field = Array.isArray(value.path) ? stringAt(value.path.at(-1)) : undefined;
      const entries = Object.entries(value).map(([name, inner]) => [
        this.maskText(name, false),
        this.mask(
          inner,
          opaque,
          field !== undefined && (name === "a" || name === "b") ? field : name,
        ),
      ]);
      return withDigitsOf(value, Object.fromEntries(entries));
    }
    if (typeof value !== "string" || value === "") return value;
    return SENSITIVE.test(key) || (opaque && OPAQUE.test(key))
      ? "********"
      : this.maskText(value, opaque);
  }

  #learn(secret: string): void {
    if (
      secret.length < SHORTEST ||
      PLACEHOLDER.test(secret) ||
      this.#runs.size + this.#short.size > MOST_RUNS
    )
      return;
    if (secret.length < RUN && this.#short.size < 1000) this.#short.add(secret);
    for (let start = 0; start + RUN <= Math.min(secret.length, 4096); start++)
      this.#runs.add(secret.slice(start, start + RUN));
  }
}
