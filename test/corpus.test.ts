import { readFileSync } from "node:fs";
import * as Schema from "effect/Schema";
import { describe, expect, test } from "vitest";
import { fold, readMessage } from "#core";
import { ErrorBody, Message, StreamEvent } from "#schemas";
import { corpus, filesIn, readJson, recordedMessages } from "./support/corpus.js";
import { cut, withoutNulls } from "./support/streams.js";

describe.skipIf(!corpus)("recorded traffic", () => {
  test("every stream folds to the official SDK's message, with no diagnostic, however it is cut", async () => {
    for (const path of filesIn("streams", /\.sse$/)) {
      const bytes = readFileSync(path);
      const outcome = await fold(bytes);
      expect(outcome, path).toMatchObject({ status: "complete", diagnostics: [], unfinished: [] });
      expect(withoutNulls(outcome.message), path).toEqual(
        withoutNulls(readJson(path.replace(/sse$/, "sdk.json"))),
      );
      for (const size of [1, 3, 64, 1000])
        expect(await fold(cut(bytes, size)), path).toStrictEqual(outcome);
    }
  });

  test("every event passes the schemas with no key lost", () => {
    const decode = Schema.decodeUnknownSync(StreamEvent);
    for (const path of filesIn("streams", /\.sse$/)) {
      const events = [...readFileSync(path, "utf8").matchAll(/^data:([^\n]*)/gm)].map(([, data]) =>
        JSON.parse(data),
      );
      expect(
        events.map((event) => decode(event)),
        path,
      ).toEqual(events);
    }
  });

  test("other servers' streams, and one with no last blank line, are complete with warnings", async () => {
    for (const path of [...filesIn("compatible", /\.sse$/), ...filesIn("incomplete", /\.sse$/)]) {
      const { status, diagnostics } = await fold(readFileSync(path));
      expect(status, path).toBe("complete");
      expect([...new Set(diagnostics.map(({ severity }) => severity))], path).toEqual(["warning"]);
    }
  });

  test("every message passes the schemas with no key lost, and is read with no diagnostic", async () => {
    for (const path of recordedMessages()) {
      expect(Schema.decodeUnknownSync(Message)(readJson(path)), path).toEqual(readJson(path));
      expect(await readMessage(readFileSync(path)), path).toMatchObject({
        status: "complete",
        diagnostics: [],
      });
    }
  });

  test("the API's own error bodies pass the schemas with no key lost", () => {
    const bodies = filesIn("errors", /\.json$/)
      .map((path) => readJson(path).body)
      .filter((body) => body.type === "error");
    expect(bodies.length).toBeGreaterThan(40);
    expect(bodies.map((body) => Schema.decodeUnknownSync(ErrorBody)(body))).toEqual(bodies);
  });

  test("every error fails with the server's message", async () => {
    for (const { status, body } of filesIn("errors", /\.json$/).map(readJson)) {
      expect(await fold(Response.json(body, { status }))).toMatchObject({
        status: "failed",
        httpStatus: status,
        retryable: false,
        error: { message: (body.error ?? body).message },
      });
    }
  });
});
