/**
 * Keeps credentials out of reports. What is outside a body is never shown at all (see `locate.ts`),
 * so what is left to mask is bodies: by the look of a credential, by the name beside it, and by the
 * values seen elsewhere in the file.
 */
import { withDigitsOf } from "#core/inspect";
import { isObject, stringAt, type Json } from "./json.js";
import { KnownSecrets } from "./secrets/known.js";
import { holdsCredentials, isCredential, isWording, suspicionOf } from "./secrets/names.js";
import { credentialsIn } from "./secrets/search.js";
import type { Span } from "./text/json-spans.js";

const OPAQUE_NAME = /^(?:signature|encrypted_\w{1,20})$/;
const HARMLESS_HEADER =
  /^(accept|content-|user-agent|host|anthropic-(version|beta)|x-stainless-|date|origin|referer|sec-|:)/;

/** In characters. A long string is hashed by its length alone, so this also bounds the collisions. */
const CLEAN_TEXT_KEPT = 2 ** 22;
const ENTRY_SIZE = 64;

/** The name under which a value stands, and the name of what holds it. */
type Names = [own: string, outer: string];

const isDifference = (value: Json): value is Json & { path: unknown[] } =>
  Array.isArray(value.path);

/** The name of a field's value. Some objects give it in another field, as a difference's path does, or by their own name. */
function namesOf(holder: object, key: string, [own, outer]: Names): Names {
  if (!isObject(holder)) return [own, outer];
  if (isDifference(holder) && (key === "a" || key === "b"))
    return [stringAt(holder.path.at(-1)), stringAt(holder.path.at(-2))];
  if (key !== "value") return [key, own];
  const given = stringAt(holder.name) || stringAt(holder.key);
  return given && suspicionOf(own) !== "sure" ? [given, own] : [own, outer];
}

function isNamedCredential(value: unknown, [own, outer]: Names): boolean {
  if (typeof value !== "string" && typeof value !== "number") return false;
  if (outer.endsWith("headers") && HARMLESS_HEADER.test(own.toLowerCase())) return false;
  if (/authorization$/i.test(own) && /^(?:Bearer|Basic|Token) \S+$/i.test(String(value)))
    return isCredential(String(value), "sure");
  return isCredential(String(value), suspicionOf(own, holdsCredentials(outer)));
}

function starred(text: string, spans: Span[]): string {
  if (spans.length === 0) return text;
  const units = text.split("");
  for (const { start, end } of spans) units.fill("*", start, end);
  return units.join("");
}

export class Secrets {
  /** Apart, so that no number of credentials in bodies can push out those of the headers. */
  readonly #ofHeaders = new KnownSecrets();
  readonly #ofBodies = new KnownSecrets();
  /** Credentials that are plain words. These are sought only in quotations, which may lack the name. */
  readonly #words = new KnownSecrets();
  /** Texts that hold none. Each request of a conversation repeats its prompts, tools and history. */
  readonly #clean = new Set<string>();
  #cleanSize = 0;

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
      for (const part of parts) this.#ofHeaders.add(part.trim());
    }
  }

  /** Learns the credentials in a URL or a body. One may be split over deltas, and is whole in the message. */
  learnFrom(value: unknown): void {
    const waiting: [value: unknown, names: Names][] = [[value, ["", ""]]];
    for (const [inner, names] of waiting) {
      if (typeof inner === "object" && inner !== null)
        for (const [key, each] of Object.entries(inner))
          waiting.push([each, namesOf(inner, key, names)]);
      else if (isNamedCredential(inner, names)) this.#learn(String(inner));
      else if (typeof inner === "string") this.#search(inner);
    }
  }

  #search(text: string): void {
    if (this.#clean.has(text)) return;
    const spans = credentialsIn(text);
    for (const { start, end } of spans) this.#learn(text.slice(start, end));
    if (spans.length > 0) return;
    if ((this.#cleanSize += text.length + ENTRY_SIZE) > CLEAN_TEXT_KEPT) {
      this.#clean.clear();
      this.#cleanSize = 0;
    }
    this.#clean.add(text);
  }

  /** An event is named by words. Anything else there was put in the wrong field. */
  learnEventName(name: string): void {
    for (const word of name.split(/\s+/)) if (isCredential(word, "likely")) this.#learn(word);
  }

  #learn(credential: string): void {
    (isWording(credential) ? this.#words : this.#ofBodies).add(credential);
  }

  /** The text with a `*` for each character of a credential. */
  maskText(text: string, opaque = true): string {
    return starred(text, [
      ...credentialsIn(text, opaque),
      ...this.#ofHeaders.spansIn(text),
      ...this.#ofBodies.spansIn(text),
    ]);
  }

  /** The same for a finding's text, which may quote a fragment that holds a part of a credential. */
  maskQuotation(text: string): string {
    return starred(this.maskText(text), [
      ...this.#ofHeaders.piecesIn(text),
      ...this.#ofBodies.piecesIn(text),
      ...this.#words.spansIn(text),
      ...this.#words.piecesIn(text),
    ]);
  }

  /** A copy of a JSON value with its credentials masked. */
  mask(value: unknown, opaque: boolean, names: Names = ["", ""]): unknown {
    if (Array.isArray(value))
      return withDigitsOf(
        value,
        value.map((item) => this.mask(item, opaque, names)),
      );
    if (isObject(value)) {
      const entries = Object.entries(value).map(([key, inner]) => [
        this.maskText(key, false),
        this.mask(inner, opaque, namesOf(value, key, names)),
      ]);
      const masked = Object.fromEntries(entries) as Json;
      // A tool's input may have the keys of a difference too.
      const isOurs = isDifference(value) && (names[0] === "" || names[0] === "differences");
      if (isOurs && masked.a === masked.b && value.a !== value.b)
        masked.b = `${stringAt(masked.b)} (another value)`;
      return withDigitsOf(value, masked);
    }
    if (isNamedCredential(value, names)) return "********";
    if (typeof value !== "string" || value === "") return value;
    return opaque && OPAQUE_NAME.test(names[0]) ? "********" : this.maskText(value, opaque);
  }
}
