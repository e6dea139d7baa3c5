/** Whether what the upstream says reaches the client. */
import { fromJson } from "#core/inspect";
import type { Json } from "../../json.js";
import { chatSubstanceOf, checkStop } from "../checks/reply.js";
import { checkAnswered, checkForm, checkServed } from "../checks/response.js";
import { quote } from "../diagnostic.js";
import type { Run } from "../run.js";
import { says, saysCompressed, saysInPieces } from "../upstream/plays.js";
import type { Script } from "../upstream/protocol.js";
import { CLOCK, PLAIN, PROSE, TIDE, WITH_TOOLS, ending, saying, tideAt } from "./material.js";
import { asking, type Scenario } from "./scenario.js";

const USAGE = {
  input_tokens: 234,
  cache_creation_input_tokens: 300,
  cache_read_input_tokens: 1000,
  output_tokens: 57,
};

const twoCalls = (): Script =>
  saying(tideAt("Falmouth", { days: [1, 2] }), tideAt("Saint-Malo", { unit: "feet" }));

/** The upstream's last call stops in the middle of its input, and must not come out whole. */
async function cutCall(run: Run, script: Script): Promise<void> {
  const observed = await run.ask({
    body: WITH_TOOLS,
    play: says({ ...script, cutsArguments: true }),
  });
  if (observed.attempts.length === 0) {
    await checkServed(run, observed);
    return;
  }
  if (!checkAnswered(run, observed)) return;
  await checkForm(run, observed, [
    "tool-input-invalid",
    "tool-input-mismatch",
    "stop-reason-mismatch",
    "truncated",
  ]);
  if (observed.outcome?.status !== "complete") return;

  const { message } = observed.outcome;
  const [call] = chatSubstanceOf(message).calls;
  // Some gateways hand the raw text to the client inside an object, which hides nothing.
  if (call && !JSON.stringify(call.input).includes(JSON.stringify('{"port"').slice(1, -1)))
    run.report(
      "content-changed",
      `Found that the upstream sent half of a call's input; the gateway sent a whole call with ${quote(call.input)}.`,
    );
  else checkStop(run, script, message);
}

export const replies: Scenario[] = [
  {
    name: "usage",
    description: "Token counts, with cached tokens",
    needs: "upstream",
    run: asking(() => ({
      body: PLAIN,
      script: ending(saying(PROSE), { usage: USAGE }),
      checksUsage: true,
      isRequired: true,
    })),
  },
  {
    name: "usage-with-calls",
    description: "Token counts of a reply that ends in a call",
    needs: "upstream",
    run: asking(() => ({
      body: WITH_TOOLS,
      script: saying(tideAt("Falmouth")),
      checksUsage: true,
    })),
  },
  {
    name: "refusal",
    description: "A reply that a content filter ends",
    needs: "upstream",
    run: asking(() => ({
      body: PLAIN,
      script: ending(saying("First, take"), { stop_reason: "refusal" }),
      isRequired: true,
    })),
  },
  {
    name: "text-split",
    description: "Text that comes a character at a time, so that some chunks are only white space",
    needs: "upstream",
    run: asking(() => ({
      body: PLAIN,
      script: { ...saying("Tides:\n\n  high at 10\tlow at 4"), pieceLength: 1 },
      isRequired: true,
    })),
  },
  {
    name: "finish-with-text",
    description: "The last text shares its chunk with finish_reason",
    needs: "openai",
    run: asking(() => ({
      body: PLAIN,
      script: { ...saying(PROSE), finishesWithLastPiece: true },
      isRequired: true,
    })),
  },
  {
    name: "call-whole",
    description: "A call that is whole in the first chunk",
    needs: "upstream",
    run: asking(() => ({
      body: WITH_TOOLS,
      script: {
        ...saying(tideAt("Falmouth", { days: [1, 2] })),
        calls: "together",
        pieceLength: 1000,
      },
    })),
  },
  {
    name: "call-split",
    description: "A call that comes a character at a time, with escapes and braces in a string",
    needs: "upstream",
    run: asking(() => ({
      body: WITH_TOOLS,
      script: { ...saying(tideAt('St "Ives" } \\ é\n{', { days: [0, -1] })), pieceLength: 1 },
    })),
  },
  {
    name: "call-without-input",
    description: "A call of a tool that takes nothing, and then another call",
    needs: "upstream",
    run: asking(() => ({
      body: WITH_TOOLS,
      script: saying({ call: CLOCK.name }, tideAt("Brest")),
    })),
  },
  {
    name: "calls-together",
    description: "Two whole calls in one chunk",
    needs: "openai",
    run: asking(() => ({ body: WITH_TOOLS, script: { ...twoCalls(), calls: "together" } })),
  },
  {
    name: "calls-interleaved",
    description: "Two calls whose pieces take turns",
    needs: "openai",
    run: asking(() => ({ body: WITH_TOOLS, script: { ...twoCalls(), calls: "interleaved" } })),
  },
  {
    name: "call-large-integer",
    description: "A call with an integer that a double would change",
    needs: "upstream",
    forms: ["stream"],
    run: asking(() => {
      const { value } = fromJson('{"port":"Brest","chart":12345678901234567891}') as {
        value: Json;
      };
      return {
        body: WITH_TOOLS,
        script: { ...saying({ call: TIDE.name, input: value }), pieceLength: 1000 },
        excused: ["large-integer"],
      };
    }),
  },
  {
    name: "call-cut",
    description: "A call that max_tokens cuts short",
    needs: "upstream",
    run: (run) =>
      cutCall(
        run,
        ending(saying("Let me look.", tideAt("Falmouth", { days: [1, 2, 3] })), {
          stop_reason: "max_tokens",
        }),
      ),
  },
  {
    name: "call-invalid",
    description: "A finished call whose arguments are not JSON",
    needs: "openai",
    run: (run) => cutCall(run, saying(tideAt("Falmouth", { days: [1, 2, 3] }))),
  },
  {
    name: "thinking-signatures",
    description: "Signed, redacted and empty thinking around text and a call",
    needs: "anthropic",
    run: asking(() => ({
      body: { ...WITH_TOOLS, max_tokens: 1100, thinking: { type: "enabled", budget_tokens: 1024 } },
      script: saying(
        { thinking: "The tool knows." },
        { type: "redacted_thinking", data: btoa("not for reading") },
        "Let me look.",
        { thinking: "" },
        tideAt("Falmouth"),
      ),
    })),
  },
  {
    name: "long-reply",
    description: "A call of 100 KB in one chunk",
    needs: "upstream",
    run: asking(() => ({
      body: WITH_TOOLS,
      script: { ...saying(tideAt("Llanfair ".repeat(11_000))), pieceLength: 200_000 },
    })),
  },
  {
    name: "sse-framing",
    description: "A stream with comments and CRLF line ends, cut in the middle of lines",
    needs: "upstream",
    forms: ["stream"],
    run: asking(() => {
      const script = saying("At noon, or soon after.");
      const reframed = (chunk: string): string[] => {
        const frame = chunk.endsWith("\n\n") ? `: keep-alive\n\n${chunk}` : chunk;
        const text = frame.replaceAll("\n", "\r\n");
        return [text.slice(0, -20), text.slice(-20)];
      };
      return {
        body: PLAIN,
        script,
        play: saysInPieces(script, (chunks) => chunks.flatMap(reframed)),
        isRequired: true,
      };
    }),
  },
  {
    name: "compressed",
    description: "A reply in gzip, if the gateway asks for that",
    needs: "upstream",
    forms: ["json"],
    run: asking(() => {
      const script = saying(PROSE);
      return { body: PLAIN, script, play: saysCompressed(script), isRequired: true };
    }),
  },
];
