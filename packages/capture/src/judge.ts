/** Applies every rule that needs more than one body, and makes the findings fit to be shown. */
import { isDeepStrictEqual } from "node:util";
import { describeDifference, type Message } from "#core";
import { checkMessage, withBodyCase, withCase } from "#core/inspect";
import { checkRequest, checkTools } from "#core/request";
import { assess, isEagerCall, type AssessOptions } from "#core/rules";
import type { Exchange, Finding } from "./exchange.js";
import { diagnostic, type Found, type FoundRequest } from "./found.js";
import type { Located } from "./locate.js";
import { BothForms } from "./rules/both-forms.js";
import { Conversation, type Sessions } from "./rules/conversation.js";
import { InputSchemas, checkExamples } from "./rules/input-schemas.js";
import { checkRefused } from "./rules/refused.js";
import { checkReply } from "./rules/reply-to-request.js";
import { checkTransport } from "./rules/transport.js";
import type { Secrets } from "./secrets.js";
import { windowed } from "./text/excerpt.js";
import { spelledByQuotes } from "./text/fragments.js";

export function present(
  { surroundings, eventName = "", ...finding }: Located,
  secrets: Secrets,
  options: AssessOptions = {},
  excerptWidth?: number,
): Finding {
  secrets.learnFrom(surroundings);
  secrets.learnEventName(eventName);
  const { message, path, excerpt } = finding;
  const quoted = (mask: (text: string) => string): Partial<Finding> => ({
    message: mask(message),
    ...(path && { path: path.map((step) => (typeof step === "string" ? mask(step) : step)) }),
    ...(excerpt && { excerpt: windowed(excerpt, mask, excerptWidth) }),
  });
  const shown = quoted((text) => secrets.maskQuotation(text));
  return {
    ...assess(finding, options),
    ...shown,
    ...markIfMasked(shown, quoted(String)),
  };
}

const markIfMasked = (shown: unknown, original: unknown): { masked?: true } =>
  isDeepStrictEqual(shown, original) ? {} : { masked: true };

/** A gateway may open a block for each token. */
const proseOf = (message: Message | undefined): string | undefined =>
  message?.content.map((block) => (block.type === "text" ? block.text : "")).join("");

/** An event that is not valid is not kept, so its excerpt is all that a reader can see of it. */
const WIDTH_OF_KEPT_EVENT = 10_000;

export class Judge {
  readonly #secrets: Secrets;
  readonly #asSent: boolean;
  readonly #ofFile = new Conversation();
  readonly #sessions: Sessions;
  readonly #schemas = new InputSchemas();
  readonly #bothForms: BothForms | undefined;
  #count = 0;

  constructor(format: string, secrets: Secrets, asSent: boolean, sessions: Sessions) {
    this.#sessions = sessions;
    this.#secrets = secrets;
    this.#asSent = asSent;
    // A file of SSE has only one form, and may be far too long to remember.
    this.#bothForms = format === "sse" ? undefined : new BothForms(format === "transcript");
  }

  judge({
    request,
    reply: foundReply,
    context = request,
    findings: found,
    session,
  }: Found): Exchange {
    const conversation = session ? this.#sessions.named(session) : this.#ofFile;
    const number = ++this.#count;
    const exchange: Exchange = { diagnostics: [] };
    // A logger may have rebuilt a message, so what clients would make of it is not known.
    const isSentBody =
      foundReply?.form === "body" && !foundReply.framingLost && !foundReply.fromGoDump;
    const findings = [
      ...(request ? this.#judgeRequest(request, conversation) : []),
      ...(isSentBody ? found.map((each) => withBodyCase(each, foundReply.outcome)) : found),
    ];
    const isTooDeep = findings.some(({ rule }) => rule === "limit-depth");
    if (request) exchange.request = request.body;
    if (request?.isToolList) exchange.isToolList = true;

    let invalidEvents: Finding[] | undefined;
    if (foundReply) {
      const { locate, head: _head, invalid, ...reply } = foundReply;
      const { message } = reply.outcome;
      exchange.reply = reply;
      invalidEvents = invalid?.map(locate);
      const asked = isTooDeep ? undefined : context?.body;
      findings.push(...checkRefused(isTooDeep ? undefined : context, foundReply, findings));
      const otherForm = this.#bothForms?.pair({ number, reply, request: asked });
      if (!otherForm) findings.push(...(this.#bothForms?.missed(reply) ?? []).map(locate));
      const ofReply = [
        ...checkTransport(request?.body, foundReply),
        ...checkMessage(reply.outcome).map((each) =>
          withCase(each, reply.form === "body" ? "body" : ""),
        ),
        ...(asked === undefined ? [] : checkReply(asked, reply, this.#schemas)),
      ];
      for (const each of ofReply) findings.push(locate(each));
      const maskCall = (call: unknown): unknown => this.#secrets.mask(call, false);
      if (message) conversation.remember(message, session ? maskCall : undefined);
      if (otherForm || findings.length > 0)
        this.#secrets.learnFrom([message, proseOf(message), reply.outcome.unfinished, otherForm]);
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
    const quoting = [...findings, ...(invalidEvents ?? [])];
    if (quoting.length > 0) this.#secrets.learnFrom(spelledByQuotes(quoting));
    if (invalidEvents)
      exchange.invalidEvents = invalidEvents.map((each) =>
        present(each, this.#secrets, {}, WIDTH_OF_KEPT_EVENT),
      );
    exchange.diagnostics = findings.map((finding) => {
      const eager =
        foundReply && isEagerCall(finding, foundReply.outcome, context?.body, context?.betas);
      const width =
        foundReply?.events && finding.event !== undefined ? WIDTH_OF_KEPT_EVENT : undefined;
      return present(
        finding,
        this.#secrets,
        { eager, asSent: this.#asSent || Boolean(session) },
        width,
      );
    });
    return exchange;
  }

  #judgeRequest(
    { body, locate, betas, inBatch, isToolList }: FoundRequest,
    conversation: Conversation,
  ): Finding[] {
    this.#secrets.learnFrom(body);
    // With no beta in sight, the recorder may have dropped the header.
    const diagnostics = isToolList
      ? checkTools(body)
      : checkRequest(body, { betas: betas?.length ? betas : undefined, inBatch });
    if (diagnostics[0]?.rule === "limit-depth") return diagnostics.map(locate);
    return [...diagnostics, ...checkExamples(body, this.#schemas), ...conversation.check(body)].map(
      locate,
    );
  }
}
