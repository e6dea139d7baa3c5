import type { StreamEvent } from "#core";
import { chooser } from "../variation.js";
import { failures } from "./failures.js";
import { quirks } from "./quirks.js";
import { violations } from "./violations.js";

export const faults = [...failures, ...quirks, ...violations];

/**
 * A legal stream's events with one failure, quirk or violation. A string in the result is wire text
 * that no event can express. The stream must have a `message_delta`.
 */
export function withFault(
  events: readonly StreamEvent[],
  name: string,
  choices: number[] = [],
): (StreamEvent | string)[] {
  const fault = faults.find((each) => each.name === name);
  if (!fault) throw new RangeError(`There is no failure, quirk or violation named "${name}".`);
  return fault.apply([...events], chooser(choices));
}
