/** One scenario in one form: its means to ask the server, and what it has found. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Finding } from "#capture";
import type { RuleId } from "#core";
import { assess, describeBreaks, rules } from "#core/rules";
import { WHOM, type ProbeDiagnostic, type ProbeRule } from "./diagnostic.js";
import { BUSY, observe, type Observed, type Question, type Target } from "./exchange.js";
import type { Protocol } from "./upstream/protocol.js";
import { newMark } from "./upstream/server.js";

/** One request and its response. */
export interface ProbeExchange {
  /** Such as `text.stream`, or `text.json.2` for a later request. It is saved as that, with `.har`. */
  name: string;
  /** The text of its HAR file, which holds no credentials. */
  har: string;
}

/** What the runs of one scenario have found. */
export class Notes {
  readonly exchanges: ProbeExchange[] = [];
  readonly diagnostics: ProbeDiagnostic[] = [];
  /** Why the scenario is not a pass, though it may have no error. */
  doubt: { verdict: "unsupported" | "skipped"; reason: string } | undefined;
  /** What the server did when it gave no reply at all. */
  silence: string | undefined;

  constructor(readonly scenario: string) {}

  /** Names an exchange as it begins, so that the names do not depend on which ends first. */
  begin(form: string): ProbeExchange {
    const stem = `${this.scenario}.${form}`;
    const earlier = this.exchanges.filter(({ name }) => name.startsWith(stem)).length;
    const exchange = { name: earlier > 0 ? `${stem}.${earlier + 1}` : stem, har: "" };
    this.exchanges.push(exchange);
    return exchange;
  }

  get hasError(): boolean {
    return this.diagnostics.some(({ severity }) => severity === "error");
  }
}

const UNMEASURED =
  "A client that relies on the API's documented behaviour may fail or misread the reply.";

/** Warnings that are errors where the upstream is known not to have caused them, and whom they break. */
const NOT_THE_UPSTREAMS: Partial<Record<RuleId, string>> = {
  "block-unreturnable": "Every client that sends the turn back to the API is refused.",
  "content-type-mismatch":
    "Clients and proxies that go by the header misread the reply, or hold it back.",
};

const FOREIGN_STOP =
  "A client that goes by the stop reason, as every agent loop does, runs no tool and misses a cut.";

const BETWEEN_TRIES = 500;

/** A gateway may rest an upstream that other scenarios have made fail, even between two of its own attempts. */
function isResting({ status, attempts }: Observed): boolean {
  const last = attempts.at(-1);
  return last ? status === 429 && last.recorded.response?.status !== 429 : BUSY.includes(status);
}

export class Run {
  readonly target: Target;
  readonly stream: boolean;
  readonly notes: Notes;
  readonly mark = newMark();
  #exchange: string | undefined;

  constructor(target: Target, stream: boolean, notes: Notes) {
    this.target = target;
    this.stream = stream;
    this.notes = notes;
  }

  /** The upstream's protocol, if the probe plays one. */
  get protocol(): Protocol | undefined {
    return this.target.upstream?.protocol;
  }

  /** Sends a request. What is reported from then on is about this exchange. */
  async ask(question: Question): Promise<Observed> {
    const exchange = this.notes.begin(this.stream ? "stream" : "json");
    const end = performance.now() + this.target.timeout;
    let observed = await observe(this.target, question, this);
    while (this.protocol && isResting(observed) && performance.now() < end) {
      await sleep(BETWEEN_TRIES);
      observed = await observe(this.target, question, this);
    }
    exchange.har = observed.har;
    this.#exchange = exchange.name;
    return observed;
  }

  report(rule: ProbeRule, message: string): void {
    const { severity } = rules.find(({ id }) => id === rule)!;
    this.#add({ rule, severity, message, whom: WHOM[rule] });
  }

  /** Takes over what the rules for captures have found, except what the upstream is to blame for. */
  adopt(findings: Finding[], excused: readonly RuleId[] = []): void {
    for (const finding of findings.filter(({ rule }) => !excused.includes(rule))) {
      const assessed = assess(finding, { asSent: true });
      const { rule, breaks } = assessed;
      // With an upstream, the stop reason is compared with the one that was sent.
      const isForeignStop = rule === "unknown-variant" && finding.path?.at(-1) === "stop_reason";
      const raised = this.protocol
        ? NOT_THE_UPSTREAMS[rule]
        : isForeignStop
          ? FOREIGN_STOP
          : undefined;
      // A model may make up a tool.
      const isModels = !this.protocol && rule === "tool-not-declared";
      const severity = raised ? "error" : isModels ? "warning" : assessed.severity;
      const whom = breaks ? describeBreaks(breaks) : severity === "error" && (raised ?? UNMEASURED);
      this.#add({ ...assessed, severity, ...(whom && { whom }) });
    }
  }

  unsupported(reason: string): void {
    this.notes.doubt = { verdict: "unsupported", reason };
  }

  skip(reason: string): void {
    this.notes.doubt ??= { verdict: "skipped", reason };
  }

  #add(diagnostic: ProbeDiagnostic): void {
    this.notes.diagnostics.push({
      ...diagnostic,
      ...(this.#exchange && { exchange: this.#exchange }),
    });
  }
}
