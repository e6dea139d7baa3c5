import { limitsOf } from "../support/options.js";
import type { Diagnostic } from "../support/diagnostics.js";
import { isObject } from "../support/values.js";
import { measure } from "../decode/json.js";
import { refuse } from "../decode/limits.js";
import { checkCaching } from "./caching.js";
import { checkCitations, checkFallbacks, checkMessages, checkText } from "./content.js";
import { Findings } from "./findings.js";
import { checkImages } from "./images.js";
import { outlineOf } from "./outline.js";
import { checkPairing } from "./pairing.js";
import { checkAgainstModel, checkSettings } from "./settings.js";
import { checkKeys, checkShape, checkUnicode } from "./shape.js";
import { checkStrictSchemas } from "./strict-schemas.js";
import { checkThinking } from "./thinking.js";
import { checkTools } from "./tools.js";

export interface RequestOptions {
  /** The names in the `anthropic-beta` header. */
  betas?: readonly string[] | undefined;
  /** The request is the `params` of an entry in a batch. */
  inBatch?: boolean | undefined;
}

/**
 * What is wrong with a request's body, each with its path. An error means that the API would answer
 * 400. A body with `anthropic_version` is taken to be for Bedrock or Vertex.
 */
export function checkRequest(
  body: unknown,
  { betas = [], inBatch = false }: RequestOptions = {},
): Diagnostic[] {
  const findings = new Findings();
  const limits = limitsOf({});
  if (measure(body, limits.depth) === undefined) {
    refuse("depth", limits, findings);
    return findings.list;
  }
  checkShape(body, findings);
  if (!isObject(body)) return findings.list;

  const outline = outlineOf(body);
  const betasInBody = [body.anthropic_beta].flat().filter((name) => typeof name === "string");
  for (const rules of [
    checkMessages,
    checkPairing,
    checkText,
    checkFallbacks,
    checkCitations,
    checkImages,
    checkCaching,
    checkTools,
    checkStrictSchemas,
  ]) {
    rules(outline, findings);
  }
  checkThinking(outline, [...betas, ...betasInBody], findings);
  checkSettings(outline, inBatch, findings);
  checkAgainstModel(outline, findings);
  checkKeys(outline, findings);
  checkUnicode(body, [], findings);
  return findings.list;
}
