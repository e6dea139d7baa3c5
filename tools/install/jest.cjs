// Core under plain Jest, which has its own `require`, and runs a test in a realm of its own.
const { readFileSync, readdirSync } = require("node:fs");
const core = require("deltafold");
const { Inspector } = require("deltafold/inspect");
const { checkRequest } = require("deltafold/request");
const { rules } = require("deltafold/rules");

const tides = readFileSync("examples/captures/tides.sse");

test.each(readdirSync("cases").filter((file) => file.endsWith(".sse")))("%s", async (file) => {
  const expected = JSON.parse(readFileSync(`cases/${file.replace(".sse", ".expect.json")}`));
  const { status } = await core.fold(new Response(readFileSync(`cases/${file}`)));
  expect(expected.status).toContain(status);
});

test("every kind of source gives the same message, of this realm's objects", async () => {
  const message = await core.foldMessage(tides);
  expect(message.content[1].input).toStrictEqual({ port: "Falmouth", days: 14 });
  for (const source of [
    await new Response(tides).arrayBuffer(),
    core.encode(message),
    core.toSseStream(core.encode(message)),
  ])
    expect(await core.foldMessage(source)).toStrictEqual(message);
});

test("the other entries work", () => {
  expect(checkRequest({}).length).toBeGreaterThan(0);
  expect(Object.keys(rules).length).toBeGreaterThan(0);
  expect(Inspector).toBeInstanceOf(Function);
});

describe("a second copy of core", () => {
  let other;
  jest.isolateModules(() => (other = require("deltafold")));

  test("knows the first one's errors", async () => {
    expect(other.FoldError).not.toBe(core.FoldError);
    const error = await core.foldMessage("").catch((thrown) => thrown);
    class Narrower extends other.FoldError {}
    expect([
      error instanceof other.FoldError,
      error instanceof Narrower,
      new Narrower(error.outcome) instanceof Narrower,
      new Error("a") instanceof other.FoldError,
    ]).toEqual([true, false, true, false]);
  });

  test("keeps its digits", async () => {
    const message = await core.foldMessage(tides);
    const json = JSON.stringify(message).replace('"days":14', '"days":9007199254740993');
    expect(other.toJson((await core.readMessage(json)).message)).toContain(":9007199254740993}");
  });

  test("goes on from its plans", async () => {
    const message = await core.foldMessage(tides);
    const saying = (text, stop_reason) =>
      core.fold(core.encode({ ...message, content: [{ type: "text", text }], stop_reason }));
    const first = { model: "m", max_tokens: 9, messages: [{ role: "user", content: "Tides?" }] };
    const { request } = core.nextStep(await saying("At ", "max_tokens"), { request: first });
    const last = await saying("noon.", "end_turn");
    expect(JSON.stringify(other.nextStep(last, { request }))).toContain("At noon.");
  });
});
