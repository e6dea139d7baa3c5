/** What only the API's answer shows. A refused request gets exactly one of these. */
import { docs, sdk, warning } from "../rule.js";

export const refusedRules = {
  "request-refused": warning({
    basis: "documented",
    explanation:
      "The recorded reply is the API's refusal of the request. The diagnostic quotes its message, marks the place that it names, and gives the rule behind it if that is known. It is a warning since tests record such replies on purpose.",
    action:
      "Run `deltafold explain` with the rule that the diagnostic names. If it names none, go by the message; sending the same request again does not help.",
    source: docs("api/errors#http-errors"),
  }),
  "prompt-too-long": warning({
    basis: "documented",
    explanation:
      "The request does not fit the model's context window. deltafold cannot predict this, as it has no tokenizer.",
    action:
      "Trim or compact the history, shorten large tool results, or lower `max_tokens`. The `count_tokens` endpoint measures a request.",
    source: docs("build-with-claude/context-windows"),
  }),
  "signature-refused": warning({
    basis: "documented",
    explanation:
      "The API could not verify a thinking block's signature, or other encrypted content that was sent back. It was cut or changed, came from another provider, or is bound to a history that has since been edited.",
    action:
      "Send earlier turns, `system` and `tools` back exactly as they were. To go on now, leave out the named block and all thinking after it.",
    source: docs("build-with-claude/thinking-troubleshooting"),
  }),
  "beta-refused": warning({
    basis: "documented",
    explanation:
      "The `anthropic-beta` header holds a name that this endpoint does not know. Bedrock and Vertex take fewer than the first-party API.",
    action: "Remove the name that the message quotes, with the fields that need it.",
    source: docs("api/beta-headers"),
  }),
  "model-unknown": warning({
    basis: "documented",
    explanation:
      "The model's name is misspelled, the model is retired, or the account cannot use it.",
    action: "Use a name that `GET /v1/models` lists.",
    source: docs("api/errors#http-errors"),
  }),
  "media-unreachable": warning({
    basis: "documented",
    explanation: "The API could not download an image or document from its URL.",
    action: "Check that the URL works with no login, or send the file as base64.",
    source: sdk("resources/messages/messages.ts"),
  }),
  "access-refused": warning({
    basis: "documented",
    explanation:
      "The API refused the key or the account, whatever the request held: the key is wrong, or the credit or a rate limit is used up.",
    action:
      "Check the key and the base URL that it is for, then the account's billing and limits. After a rate limit, wait as `retry-after` says.",
    source: docs("api/errors#http-errors"),
  }),
};
