import { describe, expect, test } from "vitest";
import { EventStream, FoldStream, FrameStream, MessageStream, fold, foldMessage } from "#core";
import { cases } from "../test/support/cases.js";
import { collect, cut, source } from "../test/support/streams.js";

test("the cases are found", () => expect(cases.length).toBeGreaterThanOrEqual(60));

describe.each(cases)("$name", ({ bytes, expected }) => {
  test("gives its expected outcome", async () => {
    const outcome = await fold(bytes);
    const warns = outcome.diagnostics.some(({ severity }) => severity === "warning");
    expect(expected.status).toContain(outcome.status);
    expect(warns).toBe(expected.warns ?? warns);
    expect(outcome.at?.event).toBe(expected.event ?? outcome.at?.event);
    expect(outcome.unfinished.map(({ index, raw }) => ({ index, raw }))).toEqual(
      expected.unfinished,
    );
    expect(JSON.stringify(outcome.message ?? null)).toContain(expected.mustContain ?? "");
    expect(expected.mustContain ? null : (outcome.message ?? null)).toEqual(
      expected.message ?? null,
    );
  });

  test("gives the same outcome however it is cut", async () => {
    const whole = await fold(bytes);
    for (const size of [1, 2, 7, 130]) expect(await fold(cut(bytes, size))).toStrictEqual(whole);
  });

  test("gives the same updates and error fused as through the three stages", async () => {
    const fused = await collect(source(cut(bytes, 200)).stream.pipeThrough(new FoldStream()));
    const staged = await collect(
      source(cut(bytes, 50))
        .stream.pipeThrough(new FrameStream())
        .pipeThrough(new EventStream())
        .pipeThrough(new MessageStream()),
    );
    const thrown = await foldMessage(bytes).then(
      () => undefined,
      (error) => error,
    );
    expect(staged.items).toEqual(fused.items);
    expect(fused.thrown?.outcome).toEqual(thrown?.outcome);
    expect(staged.thrown?.outcome).toEqual(thrown?.outcome);
  });
});
