/** What the schemas know of the wire that Effect has no word for. `shape.ts` reads it back. */
import type * as Schema from "effect/Schema";

export interface FieldMarks {
  /** A mismatch anywhere inside the field is a warning, and the value is kept. */
  mayDrift?: true;
  beta?: true;
  /** What the API itself sends in a field that other servers leave out or set to null. */
  sent?: "always" | "non-null";
  /** A request's field is typed without null, as in the official SDK, though null is accepted. */
  typed?: "non-null";
  /** The field is a tool's input, which makes the block that has it a call. */
  callInput?: true;
}

export interface UnionMarks {
  key: string;
  cases: Readonly<Record<string, Schema.Constraint>>;
  beta: string[];
  defaultTag: string | undefined;
}

export interface EnumMarks {
  stable: string[];
  beta: string[];
}

declare module "effect/Schema" {
  namespace Annotations {
    // oxlint-disable-next-line no-shadow -- Effect gives both this name
    interface Annotations {
      readonly wireField?: FieldMarks | undefined;
      readonly wireUnion?: UnionMarks | undefined;
      readonly wireEnum?: EnumMarks | undefined;
    }
  }
}
