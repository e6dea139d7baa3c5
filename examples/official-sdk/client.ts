import Anthropic, { type ClientOptions } from "@anthropic-ai/sdk";
import { tapFetch, type Outcome } from "deltafold";

/** The official client, with every reply checked on its way in. */
export function checkedClient(
  options: ClientOptions,
  onOutcome: (outcome: Outcome) => void,
): Anthropic {
  return new Anthropic({ ...options, fetch: tapFetch(fetch, { onOutcome }) });
}
