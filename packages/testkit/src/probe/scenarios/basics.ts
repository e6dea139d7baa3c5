/** The scenarios that need no upstream. With one, the same requests are checked in both directions. */
import { assistantTurn, runnableCalls, type Message } from "#core";
import { accountOf, checkAnswered, checkForm, isRefusal } from "../checks/response.js";
import { roundTrip } from "../checks/round-trip.js";
import type { Run } from "../run.js";
import { insideCharacters, refuses, saysInPieces } from "../upstream/plays.js";
import {
  IMAGE,
  PLAIN,
  PROSE,
  TIDE,
  WITH_TOOLS,
  ending,
  request,
  saying,
  text,
  tideAt,
  tools,
  user,
} from "./material.js";
import { asking, type Scenario } from "./scenario.js";
import { limitOfModel, stopSequenceOfModel } from "./stopping.js";

const NON_ASCII = "Marée à 12 h, 満潮, прилив 🌊";
const THINKING = { max_tokens: 1100, thinking: { type: "enabled", budget_tokens: 1024 } };
const CACHED = { cache_control: { type: "ephemeral" } };

/** Alone, a scenario shows nothing unless the model chooses to do what it was asked. */
function needsOfModel(
  run: Run,
  message: Message | undefined,
  type: string,
  count: number,
  reason: string,
): void {
  const blocks = message?.content.filter((block) => block.type.endsWith(type));
  if (!run.protocol && blocks && blocks.length < count) run.skip(reason);
}

export const basics: Scenario[] = [
  {
    name: "text",
    description: "A short answer",
    run: asking(() => ({ body: PLAIN, script: saying(` ${PROSE}\n`), isRequired: true })),
  },
  {
    name: "non-ascii",
    description: "Accents, other scripts and an emoji, cut inside their bytes",
    async run(run) {
      const script = saying(`${NON_ASCII}\u2028"\\n" data: [DONE]`);
      const outcome = await roundTrip(run, {
        body: request(`Repeat exactly: ${NON_ASCII}`),
        script,
        play: saysInPieces(script, insideCharacters),
        isRequired: true,
      });
      const said = JSON.stringify(outcome?.message.content);
      if (outcome && !run.protocol) {
        if (said.includes("\uFFFD"))
          run.skip("The reply holds U+FFFD, which may be the model's doing or the server's.");
        if (!/\P{ASCII}/u.test(said)) run.skip("The model answered without such characters.");
      }
      return outcome?.message;
    },
  },
  {
    name: "max-tokens",
    description: "A reply that reaches max_tokens",
    async run(run) {
      if (!run.protocol) return limitOfModel(run);
      const script = ending(saying("1, 2, 3,"), { stop_reason: "max_tokens" });
      const body = request("Count from 1 to 200.", { max_tokens: 20 });
      return (await roundTrip(run, { body, script, isRequired: true }))?.message;
    },
  },
  {
    name: "stop-sequence",
    description: "A reply that reaches a stop sequence",
    async run(run) {
      if (!run.protocol) return stopSequenceOfModel(run);
      const script = ending(saying("one two"), {
        stop_reason: "stop_sequence",
        stop_sequence: "three",
      });
      const body = request("Count in words.", { stop_sequences: ["three"] });
      return (await roundTrip(run, { body, script }))?.message;
    },
  },
  {
    name: "forced-call",
    description: "A call that tool_choice demands",
    async run(run) {
      const outcome = await roundTrip(run, {
        body: { ...WITH_TOOLS, tool_choice: { type: "tool", name: TIDE.name } },
        script: saying(tideAt("Falmouth")),
      });
      needsOfModel(run, outcome?.message, "tool_use", 1, "The model did not finish a call.");
      return outcome?.message;
    },
  },
  {
    name: "parallel-calls",
    description: "Two calls in one reply",
    async run(run) {
      const outcome = await roundTrip(run, {
        body: request("Get the tides at Falmouth and at Brest, with two calls at once.", {
          tools,
          max_tokens: 300,
        }),
        script: saying("Looking up both.", tideAt("Falmouth"), tideAt("Brest")),
      });
      needsOfModel(run, outcome?.message, "tool_use", 2, "The model did not make two calls.");
      return outcome?.message;
    },
  },
  {
    name: "tool-round-trip",
    description: "A call, sent back as it came with its result",
    async run(run) {
      const first = await roundTrip(run, {
        body: WITH_TOOLS,
        script: saying("Let me look.", tideAt("Falmouth")),
      });
      if (!first) return;
      const results = runnableCalls(first).map(({ id }, index) => ({
        type: "tool_result",
        tool_use_id: id,
        content: `High tide is at 12:1${index}.`,
      }));
      if (results.length === 0) return run.skip("The model made no call.");
      const messages = [...(WITH_TOOLS.messages as object[]), assistantTurn(first), user(results)];
      await roundTrip(run, {
        body: { ...WITH_TOOLS, messages },
        script: saying("At ten past twelve."),
      });
    },
  },
  {
    name: "thinking",
    description: "Thinking before the answer",
    async run(run) {
      const outcome = await roundTrip(run, {
        body: request("What is 17 times 3?", THINKING),
        script: saying({ thinking: "Three tens, and three sevens.\nSo 30 and 21." }, "It is 51."),
      });
      needsOfModel(run, outcome?.message, "thinking", 1, "The model did not think.");
      return outcome?.message;
    },
  },
  {
    name: "image",
    description: "An image in the request",
    run: asking(() => ({
      body: request([IMAGE, text("Name this colour in one word.")]),
      script: saying("Red."),
    })),
  },
  {
    name: "bad-request",
    description: "A request with no messages and no max_tokens",
    async run(run) {
      const observed = await run.ask({
        // A server that takes it has no limit to stop at, and would run on at the user's cost.
        body: { messages: [], stop_sequences: [" ", "\n"] },
        play: refuses(400, "messages: at least one message is required"),
      });
      if (!checkAnswered(run, observed)) return;
      await checkForm(run, observed, ["stop-sequence-ignored"]);
      if (observed.status === 429) return run.skip(`The server ${accountOf(observed)}.`);
      if (isRefusal(observed.status)) return;
      const account = observed.status === 200 ? "answered 200" : accountOf(observed);
      run.report(
        "bad-request-not-refused",
        `Found that the server ${account} to a request with no messages; expected a 400.`,
      );
    },
  },
  {
    name: "claude-code",
    description: "A request shaped as Claude Code sends it",
    run: asking(() => ({
      query: { beta: "true" },
      headers: {
        "anthropic-beta": "claude-code-20250219,interleaved-thinking-2025-05-14",
        "x-app": "cli",
      },
      body: request(
        [
          text("<system-reminder>The project is a tide table.</system-reminder>"),
          { ...text("Say hello in one word."), ...CACHED },
        ],
        {
          ...THINKING,
          system: [
            text("You are a coding assistant in a terminal."),
            { ...text("Keep your answers short."), ...CACHED },
          ],
          tools: tools.map((tool) => ({
            ...tool,
            input_schema: {
              $schema: "https://json-schema.org/draft/2020-12/schema",
              ...tool.input_schema,
              additionalProperties: false,
            },
          })),
          metadata: { user_id: '{"device_id":"0","account_uuid":"","session_id":"0"}' },
        },
      ),
      script: saying("Hello."),
    })),
  },
];
