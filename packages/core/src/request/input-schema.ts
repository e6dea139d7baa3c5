/** What the API demands of every tool's `input_schema`, strict or not. */
import { isObject } from "../support/values.js";
import { show } from "../support/wording.js";
import type { Findings } from "./findings.js";
import { metaSchemaFaults } from "./meta-schema.js";
import { fieldsOf, type Placed } from "./outline.js";

export function checkInputSchema({ value, path }: Placed, findings: Findings): void {
  for (const keyword of ["oneOf", "allOf", "anyOf"].filter((each) => value[each] !== undefined))
    findings.error(
      "tool-schema-union",
      [...path, keyword],
      keyword,
      "it only below the top level of the schema",
    );
  for (const name of Object.keys(fieldsOf(value.properties))) {
    if (!/^[\w.-]{1,64}$/.test(name))
      findings.error(
        "tool-property-name",
        [...path, "properties", name],
        `the property name ${show(name)}`,
        '1 to 64 letters, digits, "_", "." and "-"',
      );
  }

  // The request's own shape covers the types of these three, and lets the last two be null.
  const rest = {
    ...value,
    type: undefined,
    properties: isObject(value.properties) ? value.properties : undefined,
    required: Array.isArray(value.required) ? value.required : undefined,
  };
  const isOtherDraft = typeof value.$schema === "string" && !value.$schema.includes("2020-12");
  for (const fault of metaSchemaFaults(rest, path)) {
    const words = [fault.path, show(fault.found), fault.expected] as const;
    if (isOtherDraft) findings.warning("tool-schema-dialect", ...words);
    else findings.error("tool-schema-invalid", ...words);
  }
}
