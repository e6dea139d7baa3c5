/** Which recorded calls belong to the Messages API. */

export type Endpoint = "messages" | "batch-results" | "other" | "unknown";

/** `unknown` leaves it to the bodies: a gateway may put the API anywhere. */
export function endpointOf(method: string, url: string, requestText: string): Endpoint {
  const path = url
    .replace(/[?#][^]*/, "")
    .trim()
    .replace(/\/+$/, "");
  if (/\/messages\/batches\/[^/]+\/results$/.test(path))
    return /^\s*(options|head)\s*$/i.test(method) ? "other" : "batch-results";
  if (
    /^\s*(options|head|get|put|patch|delete|connect)\s*$/i.test(method) ||
    /count[-_]tokens|\/batches/.test(path)
  )
    return "other";
  if (
    /\/v1\/messages$|\/publishers\/anthropic\/models\/[^/]+(:|%3A)(stream)?rawPredict$/i.test(path)
  )
    return "messages";
  if (!/\/model\/.+\/invoke(-with-response-stream)?$/.test(path)) return "unknown";

  // Bedrock serves other makers' models, and Claude's older text completions, at the same paths.
  if (requestText === "")
    return /anthropic\.claude-(?!v|instant)/.test(path) ? "messages" : "unknown";
  return /anthropic/.test(path + requestText) && requestText.includes('"messages"')
    ? "messages"
    : "other";
}
