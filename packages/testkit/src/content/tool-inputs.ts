import { runInNewContext } from "node:vm";
import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { generateSync, type JsonSchema } from "json-schema-faker";
import type { Json } from "../json.js";

/** An entry of a request's `tools`. Those with no `input_schema` are never called. */
export interface DeclaredTool {
  name?: string | undefined;
  input_schema?: unknown;
  type?: string | null | undefined;
}

const ATTEMPTS = 100;
/** For one input. A pattern, a format or a recursive schema can ask for any amount of work. */
const TIMEOUT_MS = 2000;

const validatorOf = (schema: unknown): Validator =>
  new Validator(structuredClone(schema) as object, "2020-12");

/** The faker does not promise to meet every keyword, so a validator has the last word. */
function generate(schema: unknown, seed: number): Json {
  const validator = validatorOf(schema);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const input = JSON.parse(
      JSON.stringify(generateSync(schema as JsonSchema, { seed: seed + attempt })),
    ) as Json;
    if (validator.validate(input).valid) return input;
  }
  throw new Error(`None of ${ATTEMPTS} attempts fits.`);
}

function inputsFor({ name, input_schema: schema }: DeclaredTool): fc.Arbitrary<Json> {
  return fc.noShrink(fc.nat()).map((seed) => {
    try {
      const job = (): Json => generate(schema, seed);
      return runInNewContext("job()", { job }, { timeout: TIMEOUT_MS }) as Json;
    } catch (cause) {
      throw new RangeError(
        `Could not generate an input that fits the input_schema of "${name}". ${(cause as Error).message}`,
        { cause },
      );
    }
  });
}

/** Finds the first declared tool, if any, whose schema allows an input. */
export function toolFinder(tools: readonly DeclaredTool[]): (input: unknown) => string | undefined {
  const validators = tools
    .filter((tool) => tool.input_schema)
    .map(({ name, input_schema }) => ({ name, validator: validatorOf(input_schema) }));
  return (input) => validators.find(({ validator }) => validator.validate(input).valid)?.name;
}

/** Calls to the declared tools, or `undefined` if none can be called. */
export function callsTo(tools: readonly DeclaredTool[]): fc.Arbitrary<Json> | undefined {
  const calls = tools
    .filter((tool) => tool.input_schema)
    .map((tool) =>
      inputsFor(tool).map((input) => ({ type: "tool_use", id: "", name: tool.name, input })),
    );
  return calls.length > 0 ? fc.oneof(...calls) : undefined;
}
