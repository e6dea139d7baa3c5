/**
 * Finds credentials in a text, by their look or by the name beside them. The text may be cut
 * anywhere and quoted as JSON any number of times, which is where scanners of source files fail.
 *
 * To keep the time linear, a repetition is either bounded or followed by nothing that can fail.
 */
import type { Span } from "../text/json-spans.js";
import { holdsCredentials, isCredential, isJumble, standsIn, suspicionOf } from "./names.js";

/** How issuers begin their keys. What follows must be a jumble, unlike `sk-learn-tutorial`. */
const PREFIXES = String.raw`sk-|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|gl(?:c|sa)_|xox[a-z]-|xapp-|ya29\.|AIza|GOCSPX-|ABSK|bedrock-api-key-|npm_|pypi-|hf_|gsk_|xai-|pplx-|r8_|tvly-|lin_api_|ntn_|SG\.|shp(?:at|ca|pa|ss)_|do[opr]_v1_|dckr_pat_|hv[sbr]\.|dapi|figd_|sbp_|ops_eyJ|AGE-SECRET-KEY-`;

const isLogin = (base64: string): boolean =>
  /^[ -~]{1,200}:[ -~]*$/.test(Buffer.from(base64.slice(0, 400), "base64").toString("latin1"));
const isKey = (value: string): boolean => /\d[a-z]|[A-Z]{2}|[a-z][A-Z]|\d{8}|^sk-ant-/.test(value);

/** In each pattern the first group is the credential, if it passes the test. */
const LOOKS: [pattern: RegExp, test?: (value: string) => boolean][] = [
  [new RegExp(String.raw`(?<![A-Za-z\d])((?:${PREFIXES})[\w+/=-]{12}[\w.+/=-]*)`, "dg"), isKey],
  [/\b((?:AKIA|ASIA)[A-Z\d]{12,})/dg],
  [/\b(eyJ[\w-]{8,2000}\.[\w.-]+)/dg],
  [
    /PRIVATE KEY(?: BLOCK)?-----\s{0,99}((?:[\w-]{1,20}: .{0,80}\s{1,99}){0,4}[A-Za-z\d+/=]{8}[A-Za-z\d+/=\s]*)/dg,
  ],
  [/\bbearer {1,9}([\w.~+/=-]+)/dgi, isJumble],
  [/\bBasic {1,9}([A-Za-z\d+/]{8,}=*)/dg, (value) => isJumble(value) && isLogin(value)],
  [/:\/\/[^\s/:@"]{0,200}:([^\s/"]{1,200})@/dg],
  [/\bcurl\b.{0,300}? (?:-u|--user) {1,9}["']?[^\s:]{0,99}:([^\s"']+)/dg],
  [/[?&](?:key|code|signature)=([^\s&"']+)/dgi, isJumble],
  [/(?:hooks\.slack\.com\/services|discord\.com\/api\/webhooks)\/([\w/-]+)/dg],
  [/\bcookie: {0,9}([\w.-]{1,99}=[^\r\n"']+)/dgi],
];

/** A name, and what joins it to a value in JSON, YAML, XML, a shell, a program or a sentence. */
const NAME =
  /(?<![\w-])([\w-]{2,80})(?: {0,8}["'`]\]?|\*\*)?( {0,20}(?:: \w{1,20} =(?= )|:=|=>|:\*\*(?= )|[:=](?![:=]))|>|,?\s{1,40}["']?value {0,8}["']? {0,8}:|, {0,8}"value {0,8}":| is:?(?= )|(?<=(?<![\w-])--[\w-]{2,40})(?= [^-]))[ \t]{0,40}/g;
const VALUE = /(?:\[?\s{0,40}(["'`]))? {0,8}(?:(?:Bearer|Basic|Token) {1,9})?/y;
const UP_TO: Record<string, RegExp> = {
  '"': /[^"\r\n]{0,4096}/y,
  "'": /[^'\r\n]{0,4096}/y,
  "`": /[^`\r\n]{0,4096}/y,
  "": /(?:(?![&;,][\w-]{1,40}=)[^\s"'`<]){0,4096}/y,
};
/** `getToken()`, `user.password` and the like. */
const CODE =
  /^(?:[[{(|>]|[a-z_$.]{1,80}[([]|[a-z_.]{1,80}\.[a-z_]{0,40}(?:pass|secret|key|token)[a-z_]*$)/i;
/** The end of an object, or of indented lines. */
const END_OF_GROUP = /\}|\n\S|$/;
const OPAQUE = /(?:signature|encrypted_\w{1,20}) {0,8}"\s{0,9}:\s{0,9}" {0,8}([^"\s]+)/dg;

/** Undoes JSON's escapes of quotes and white space, and leaves each character in its place. */
function unescaped(text: string): string {
  return text.replace(/\\+["nrt]?/g, (escape) => {
    const meant = { '"': '"', n: "\n", r: "\n", t: " " }[escape.at(-1)!];
    return meant?.padStart(escape.length) ?? escape;
  });
}

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray {
  pattern.lastIndex = start;
  return pattern.exec(text)!;
}

function* byLook(text: string, looks: typeof LOOKS): Generator<Span> {
  for (const [pattern, test] of looks) {
    for (const match of text.matchAll(pattern)) {
      const [value, [start]] = [match[1]!.trimEnd(), match.indices![1]!];
      if (!standsIn(value) && (test?.(value) ?? true)) yield { start, end: start + value.length };
    }
  }
}

function* byName(text: string): Generator<Span> {
  let [credentialsEnd, lastEnd] = [0, 0];
  for (const { 0: head, 1: name = "", 2: joint = "", index } of text.matchAll(NAME)) {
    const after = index + head.length;
    if (index < lastEnd) continue;
    if (/[{\r\n]/.test(text[after] ?? "") && holdsCredentials(name))
      credentialsEnd = after + text.slice(after, after + 500).search(END_OF_GROUP);
    const suspicion = suspicionOf(name, index < credentialsEnd);
    if (suspicion === "none") continue;

    const { 0: opening, 1: quote = "" } = matchAt(VALUE, text, after);
    const start = after + opening.length;
    const [written] = matchAt(UP_TO[quote]!, text, start);
    const value = quote ? written.trimEnd() : written.replace(/[,;.)\]}]{1,9}$/, "");
    const end = start + value.length;
    if (!quote && CODE.test(value)) continue;
    lastEnd = end;

    // A bare word is a value in `PASSWORD=word` or on a line of YAML, and not in a sentence.
    const isSetting =
      (head.endsWith("=") && joint === "=" && value !== name) ||
      joint === ">" ||
      joint.includes("value") ||
      (name.startsWith("--") && !/^(?:option|flag|argument|to|and|or|is)$/.test(value)) ||
      (/(?:^|[\n"])[ \t]*(?:- )?$/.test(text.slice(Math.max(0, index - 40), index)) &&
        /^[ \t]*(?:[\r\n"#]|$)/.test(text.slice(end, end + 40)));
    const isPlainlyValue = !joint.startsWith(" is") && (quote !== "" || isSetting);
    if (isCredential(value, isPlainlyValue ? suspicion : "likely")) yield { start, end };
  }
}

/** With `opaque`, also signatures and the like: not credentials, but they can identify an account. */
export function credentialsIn(text: string, opaque = false): Span[] {
  const plain = unescaped(text);
  return [...byLook(plain, opaque ? [...LOOKS, [OPAQUE]] : LOOKS), ...byName(plain)];
}
