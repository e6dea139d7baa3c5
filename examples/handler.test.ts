/** A user's test file. Put your own handler in place of `foldMessage`. */
import { encode, foldMessage } from "deltafold";
import { assertHandler, assertRoundTrip, reply } from "deltafold/testkit";
import "deltafold/testkit/vitest";
import { expect, test } from "vitest";

test("the handler survives every legal stream", () => assertHandler(foldMessage));

test("the fuzzer does catch a careless one", async () => {
  await expect(assertHandler((response) => response.text())).rejects.toThrow("The handler fails");
});

test("both forms of a reply agree", () => assertRoundTrip({ seed: 1, runs: 20 }, foldMessage));

test("a stream folds to its message", async () => {
  const message = reply("Hello");
  await expect(encode(message)).toFoldTo(message);
});
