import * as fc from "fast-check";
import type { Message } from "#core";
import { namesIn, select, variationNamed } from "../catalogue.js";
import { exampleMessage, featuresOf } from "../content/features.js";
import type { Json } from "../json.js";
import { messages, type MessageOptions } from "../content/messages.js";
import { callsTo } from "../content/tool-inputs.js";
import { framings, schedules } from "../plans.js";
import type { Judge } from "./judge.js";
import { probes, type Probe } from "./probes.js";
import { shrink, type Shrunk } from "./shrink.js";
import { trialOf, type Scenario } from "./trial.js";

/** Each hang costs a wait, so the search ends after this many. */
const MOST_HANGS = 12;

const isContent = (name: string): boolean => variationNamed(name).layer === "content";

/** Looks for the causes of a handler's failures, and steers around each one that it has found. */
export class Search {
  readonly found: Shrunk[] = [];
  /** How many different streams were tried, not counting those of shrinking. */
  tried = 0;

  readonly #judge: Judge;
  readonly #options: MessageOptions;
  readonly #on: Set<string>;
  readonly #causes: string[][] = [];
  readonly #signatures = new Set<string>();
  #hangs = 0;

  constructor(judge: Judge, options: MessageOptions) {
    this.#judge = judge;
    this.#options = options;
    this.#on = select(options);
  }

  async tryEachVariation(): Promise<void> {
    const calls = this.#options.tools && callsTo(this.#options.tools);
    const declared = calls && (await Promise.resolve(fc.sample(calls, { seed: 1, numRuns: 4 })));
    for (const probe of probes(this.#on)) {
      // After a finding, the same probe runs again without its cause, in case that hid another.
      for (let names = this.#steer(probe); names; names = this.#steer(probe)) {
        const example = exampleMessage(names);
        const isOff = (name: string): boolean => !this.#on.has(name);
        if (featuresOf(example).some(isOff)) break;
        const message = this.#options.tools ? withCalls(example, declared) : example;
        const scenario = message && {
          message,
          variations: names.filter((name) => !isContent(name)),
          choices: [],
        };
        if (!scenario || !(await this.#try(scenario))) break;
      }
    }
  }

  async tryMixtures(seed: number, runs: number): Promise<void> {
    if (runs === 0) return;
    const failing = this.#causes.filter((cause) => cause.length === 1).flat();
    const selection = { ...this.#options, exclude: [...(this.#options.exclude ?? []), ...failing] };
    // A right handler may wait out a lingering connection, which is too slow to repeat.
    const faults = namesIn(select(selection), "failure", "quirk", "violation").filter(
      (name) => name !== "lingering-connection",
    );
    const fault = fc.subarray(faults, { maxLength: Math.min(1, faults.length) });
    const mixtures = fc.tuple(
      messages(selection),
      schedules(selection),
      framings(selection),
      fault,
    );
    for (const [message, schedule, framing, chosen] of await Promise.resolve(
      fc.sample(mixtures, { seed, numRuns: runs }),
    )) {
      const variations = [...schedule.variations, ...framing.variations, ...chosen];
      await this.#try({ message, variations, choices: schedule.choices });
    }
  }

  /** The probe's names, thinned until no known cause is among them, if its focus survives that. */
  #steer({ focus, carrier }: Probe): string[] | undefined {
    let kept = carrier;
    for (;;) {
      const names = [...kept, ...focus];
      const cause = this.#knownCause([...featuresOf(exampleMessage(names)), ...focus]);
      if (!cause) return names;
      const spare = cause.findLast((name) => kept.includes(name));
      if (spare === undefined) return undefined;
      kept = kept.filter(
        (name) => name !== spare && !(spare === "block:tool_use" && name.startsWith("input:")),
      );
    }
  }

  #knownCause(names: string[]): string[] | undefined {
    return this.#causes.find((cause) => cause.every((name) => names.includes(name)));
  }

  /** Whether the scenario taught anything new. */
  async #try(scenario: Scenario): Promise<boolean> {
    if (
      this.#hangs >= MOST_HANGS ||
      this.#knownCause([...featuresOf(scenario.message), ...scenario.variations])
    )
      return false;
    this.tried++;
    const symptom = await this.#judge.symptomOf(trialOf(scenario));
    if (!symptom || (symptom.kind === "hung" && this.#hangs++ > 0)) return false;

    const shrunk = await shrink(scenario, symptom, this.#judge, this.#options.tools !== undefined);
    const paths = shrunk.symptom.differences.map(({ path }) => path.join());
    const isAlwaysWrongAt =
      shrunk.variations.length === 0 && paths.length > 0 && !paths.includes("");
    if (isAlwaysWrongAt) for (const path of paths) this.#judge.forgiven.add(path);
    else if (this.#knownCause(shrunk.variations)) return false;
    else this.#causes.push(shrunk.variations);

    const signature = signatureOf(shrunk);
    if (!this.#signatures.has(signature)) this.found.push(shrunk);
    this.#signatures.add(signature);
    return true;
  }
}

/** Findings with one signature are taken to have one cause. */
function signatureOf({ variations, symptom }: Shrunk): string {
  const all = variations.map(variationNamed);
  const familiesOf = (some: typeof all): string[] =>
    [...new Set(some.map(({ family, name }) => family ?? name))].toSorted();
  // A mistake in reading bytes is one mistake, whatever content it happens to spoil.
  const ofBytes = all.filter(({ layer }) => layer === "framing" || layer === "chunking");
  if (ofBytes.length > 0) return familiesOf(ofBytes).join();
  const place = symptom.differences[0]?.path.filter((step) => typeof step === "string");
  const beyondContent = all.filter(({ layer }) => layer !== "content");
  return JSON.stringify([
    familiesOf(beyondContent.length > 0 ? beyondContent : all),
    symptom.kind,
    place?.slice(0, 2),
  ]);
}

/** The message with its client calls swapped for ones to the declared tools, if there are any. */
function withCalls(message: Message, calls: Json[] | undefined): Message | undefined {
  if (!calls) return message.content.some(({ type }) => type === "tool_use") ? undefined : message;
  const content = message.content.map((block, n) =>
    block.type === "tool_use" ? { ...calls[n % calls.length], id: block.id } : block,
  );
  return { ...message, content } as Message;
}
