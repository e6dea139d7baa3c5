/** The laws of the fold. Each throws fast-check's report, with its seed and the shrunk input. */
import * as fc from "fast-check";
import { compare, describeDifference, fold, foldMessage, type Message, type Outcome } from "#core";
import { isCall } from "#core/inspect";
import { chunksOf, toChunks } from "./bytes/chunking.js";
import { messages, type MessageOptions } from "./content/messages.js";
import { responseFor } from "./fuzz/attempt.js";
import { trialOf } from "./fuzz/trial.js";
import { framings, schedules } from "./plans.js";
import { toEvents } from "./schedule/schedule.js";

/** The options of the ready-made property tests, such as `assertRoundTrip`. */
export interface PropertyOptions extends MessageOptions {
  /** By default, fast-check's global settings decide these two. */
  seed?: number | undefined;
  runs?: number | undefined;
}

/** The fold under test. By default it is core's. */
type Fold = (chunks: Uint8Array[]) => Promise<Outcome>;

async function hold<Input>(
  inputs: fc.Arbitrary<Input>,
  { seed, runs }: PropertyOptions,
  law: (input: Input) => Promise<void>,
): Promise<void> {
  await fc.assert(fc.asyncProperty(inputs, law), {
    ...(seed !== undefined && { seed }),
    ...(runs !== undefined && { numRuns: runs }),
  });
}

function legalStreams(
  options: PropertyOptions,
): fc.Arbitrary<{ message: Message; chunks: Uint8Array[] }> {
  return fc
    .tuple(messages(options), schedules(options), framings(options))
    .map(([message, schedule, framing]) => ({
      message,
      chunks: toChunks(toEvents(message, schedule), framing),
      [fc.toStringMethod]: () => fc.stringify({ message, schedule, framing }),
    }));
}

function assertIdentical(expected: unknown, actual: unknown): void {
  const [difference] = compare(expected, actual).differences;
  if (difference) throw new Error(describeDifference(difference, ["expected", "actual"]));
}

/**
 * Asserts that a message, however it is divided into events and chunks, folds back to an `identical`
 * message.
 */
export function assertRoundTrip(
  options: PropertyOptions = {},
  handler: (response: Response) => Promise<unknown> = foldMessage,
): Promise<void> {
  return hold(
    fc.tuple(messages(options), schedules(options), framings(options)),
    options,
    async ([message, schedule, framing]) => {
      const scenario = { message, ...framing };
      assertIdentical(
        message,
        await handler(responseFor(trialOf(scenario, toEvents(message, schedule)))),
      );
    },
  );
}

/**
 * Asserts that a stream which is cut before its `message_stop` is never complete, and shows no partial
 * call.
 */
export function assertPrefixesSafe(
  options: PropertyOptions = {},
  subject: Fold = fold,
): Promise<void> {
  return hold(
    fc.tuple(legalStreams(options), fc.noBias(fc.nat())),
    options,
    async ([{ message, chunks }, position]) => {
      const body = Buffer.concat(chunks);
      const lastData = [...body.toString("latin1").matchAll(/[\r\n]data:[^\r\n]*\}/g)].at(-1)!;
      const lastBrace = lastData.index + lastData[0].length - 1;
      for (const length of [position % lastBrace, lastBrace]) {
        const { status, message: partial } = await subject([body.subarray(0, length)]);
        if (status === "complete") throw new Error(`The first ${length} bytes are complete.`);
        for (const call of partial?.content.filter(isCall) ?? []) {
          assertIdentical(
            message.content.find((block) => isCall(block) && block.id === call.id),
            call,
          );
        }
      }
    },
  );
}

/**
 * Asserts that no bytes make the fold throw or hang, and that their chunking never changes the
 * outcome.
 */
export function assertAnyBytesEnd(
  options: PropertyOptions = {},
  subject: Fold = fold,
): Promise<void> {
  const edits = fc.array(
    fc.tuple(fc.noBias(fc.nat()), fc.nat(40), fc.uint8Array({ maxLength: 4 })),
    { minLength: 1, maxLength: 4 },
  );
  const damaged = fc.tuple(legalStreams(options), edits).map(([{ chunks }, changes]) =>
    changes.reduce<Uint8Array>((body, [position, length, inserted]) => {
      const at = position % (body.length + 1);
      return Buffer.concat([body.subarray(0, at), inserted, body.subarray(at + length)]);
    }, Buffer.concat(chunks)),
  );
  const bodies = fc.oneof(fc.uint8Array({ maxLength: 200 }), { arbitrary: damaged, weight: 4 });
  return hold(
    fc.tuple(bodies, fc.array(fc.noBias(fc.nat()))),
    options,
    async ([body, positions]) => {
      const cuts = positions
        .map((position) => position % (body.length + 1))
        .toSorted((a, b) => a - b);
      assertIdentical(await subject([body]), await subject(chunksOf({ body, cuts })));
    },
  );
}
