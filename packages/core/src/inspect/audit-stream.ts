import { Accumulator } from "../fold/accumulator.js";
import { ENDED } from "../fold/ending.js";
import { isErrorStatus, type HttpHead } from "../fold/failure.js";
import type { Outcome } from "../fold/outcome.js";
import { isChunk } from "../sse/utf8.js";
import { drain } from "../streams/fold.js";
import { streamPipeline, type Pipeline } from "../streams/pipeline.js";
import type { Source } from "../streams/source.js";
import type { CheckOptions, FoldOptions } from "../support/options.js";
import { Audit } from "./audit.js";
import { AuditedDecoder } from "./audited-decoder.js";
import { checkMessage } from "./check-message.js";

function auditedPipeline(options: CheckOptions, http?: HttpHead): Pipeline {
  if (http && isErrorStatus(http.status)) return streamPipeline(options, http);
  const accumulator = new Accumulator(options, { http });
  const audit = new Audit(accumulator);
  const decoder: AuditedDecoder = new AuditedDecoder(
    {
      get closed() {
        return accumulator.closed;
      },
      add(decoded) {
        audit.watch(decoded, decoder.current);
        accumulator.add(decoded);
      },
      takesJoined: (index, type, size) =>
        audit.takesJoined(index, type) && accumulator.takesJoined(index, type, size),
    },
    options,
  );
  return {
    get closed() {
      return decoder.closed;
    },
    get isComplete() {
      return accumulator.isComplete;
    },
    get progress() {
      return accumulator.progress + decoder.progress;
    },
    push: (input) => decoder.push(input),
    end(ending) {
      decoder.end(ending);
      const outcome = accumulator.end(ending);
      return {
        ...outcome,
        diagnostics: audit.classify([...outcome.diagnostics, ...checkMessage(outcome)]),
      };
    },
  };
}

/**
 * `fold` as a checker needs it: with every reply rule applied, and each diagnostic given its case,
 * ready for `assess`. A source that is already in memory is read at once.
 */
export function auditStream(
  source: Source,
  options: Omit<FoldOptions, "strict"> = {},
): Outcome | Promise<Outcome> {
  const inputs = isChunk(source) ? [source] : source;
  if (!(Symbol.iterator in Object(inputs))) return drain(source, options, auditedPipeline);
  const pipeline = auditedPipeline(options);
  for (const input of inputs as Iterable<unknown>) {
    if (pipeline.closed) break;
    pipeline.push(input);
  }
  return pipeline.end(ENDED);
}
