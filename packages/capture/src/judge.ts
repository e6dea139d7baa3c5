/** Applies every rule that needs more than one body, and makes the findings fit to be shown. */
import { isDeepStrictEqual } from "node:util";
import { describeDifference } from "#core";
import { checkRequest, checkTools } from "#core/request";
import type { Exchange, Finding } from "./exchange.js";
import { diagnostic, type Found, type FoundRequest } from "./found.js";
import type { Located } from "./locate.js";
import { BothForms } from "./rules/both-forms.js";
import { Conversation } from "./rules/conversation.js";
import { InputSchemas, checkExamples } from "./rules/input-schemas.js";
import { checkRefused } from "./rules/refused.js";
import { checkForm, checkReply } from "./rules/reply-to-request.js";
import type { Secrets } from "./secrets.js";
import { windowed } from "./text/excerpt.js";

export function present({ surroundings, ...finding }: Located, secrets: Secrets): Finding {
  secrets.learnFrom(surroundings);
  const { rule, severity, message, path, excerpt } = finding;
  const quoted = (mask: (text: string) => string): Partial<Finding> => ({
    message: mask(message),
    ...(path && { path: path.map((step) => (typeof step === "string" ? mask(step) : step)) }),
    ...(excerpt && { excerpt: windowed(excerpt, mask) }),
  });
  const shown = quoted((text) => secrets.maskQuotation(text));
  return {
    ...finding,
    // The fold keeps a reply that has drifted from the schemas. A check is there to find that.
    severity: rule === "schema-mismatch" ? "error" : severity,
    ...shown,
    ...markIfMasked(shown, quoted(String)),
  };
}

const markIfMasked = (shown: unknown, original: unknown): { masked?: true } =>
  isDeepStrictEqual(shown, original) ? {} : { masked: true };

export class Judge {
  readonly #secrets: Secrets;
  readonly #conversation = new Conversation();
  readonly #schemas = new InputSchemas();
  readonly #bothForms: BothForms | undefined;
  #count = 0;
  #hasSeenRequest = false;

  constructor(format: string, secrets: Secrets) {
    this.#secrets = secrets;
    // A file of SSE has only one form, and may be far too long to remember.
    this.#bothForms = format === "sse" ? undefined : new BothForms(format === "transcript");
  }

  judge({ request, reply: foundReply, context = request, findings: found }: Found): Exchange {
    const number = ++this.#count;
    const exchange: Exchange = { diagnostics: [] };
    const findings = [...(request ? this.#judgeRequest(request) : []), ...found];
    const isTooDeep = findings.some(({ rule }) => rule === "limit-depth");
    if (request) exchange.request = request.body;
    if (request?.isToolList) exchange.isToolList = true;

    if (foundReply) {
      const { locate, head: _head, ...reply } = foundReply;
      const { message } = reply.outcome;
      exchange.reply = reply;
      const asked = isTooDeep ? undefined : context?.body;
      findings.push(...checkRefused(isTooDeep ? undefined : context, foundReply, findings));
      const otherForm = this.#bothForms?.pair({ number, reply, request: asked });
      if (!otherForm) findings.push(...(this.#bothForms?.missed(reply) ?? []).map(locate));
      if (asked !== undefined)
        findings.push(
          ...[...checkForm(request?.body, reply), ...checkReply(asked, reply, this.#schemas)].map(
            locate,
          ),
        );
      if (message && this.#hasSeenRequest) this.#conversation.remember(message);
      if (otherForm || findings.length > 0)
        this.#secrets.learnFrom([message, reply.outcome.unfinished, otherForm]);
      if (otherForm) {
        const shown = this.#secrets.mask(otherForm, false) as typeof otherForm;
        exchange.otherForm = { ...shown, ...markIfMasked(shown, otherForm) };
      }

      const difference = otherForm?.sameRun && otherForm.differences[0];
      if (difference) {
        const shown = this.#secrets.mask(difference, true) as typeof difference;
        const how = describeDifference(shown, [`exchange ${otherForm.exchange}`, "this"]);
        findings.push({
          ...locate(
            diagnostic(
              "error",
              "forms-differ",
              `Found two forms of one reply that differ (${how}); expected them to be identical.`,
              difference.path,
            ),
          ),
          ...markIfMasked(shown, difference),
        });
      }
    }
    exchange.diagnostics = findings.map((finding) => present(finding, this.#secrets));
    return exchange;
  }

  #judgeRequest({ body, locate, betas, inBatch, isToolList }: FoundRequest): Finding[] {
    this.#hasSeenRequest = true;
    this.#secrets.learnFrom(body);
    // With no beta in sight, the recorder may have dropped the header.
    const diagnostics = isToolList
      ? checkTools(body)
      : checkRequest(body, { betas: betas?.length ? betas : undefined, inBatch });
    if (diagnostics[0]?.rule === "limit-depth") return diagnostics.map(locate);
    return [
      ...diagnostics,
      ...checkExamples(body, this.#schemas),
      ...this.#conversation.check(body),
    ].map(locate);
  }
}
