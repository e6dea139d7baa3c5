import type { Failure } from "./outcome.js";
import type { JsonObject } from "../support/values.js";

/** What the fold needs of a `Response`, besides its body. */
export interface HttpHead {
  status: number;
  headers: { get(name: string): string | null };
}

const TYPE_BY_STATUS: Record<number, string> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  409: "conflict_error",
  413: "request_too_large",
  429: "rate_limit_error",
  504: "timeout_error",
  529: "overloaded_error",
};

/** The API's own types, and then the names of Bedrock's exceptions. */
const TRANSIENT =
  /^((overloaded|api|timeout|rate_limit|conflict)_error|(internalServer|modelStreamError|modelTimeout|serviceUnavailable|throttling)Exception)$/i;

export const isErrorStatus = (status: number): boolean => status < 200 || status > 299;

/** Completes a server's error with what its response says. An empty `type` is one that it left out. */
export function failureOf(sent: Failure["error"], http: HttpHead | undefined): Failure {
  const httpStatus = http && isErrorStatus(http.status) ? http.status : undefined;
  // Vertex repeats the status in the body.
  const { code } = sent as JsonObject;
  const status =
    httpStatus ?? (typeof code === "number" && code >= 400 && code < 600 ? code : undefined);
  const error = { ...sent, type: sent.type || typeFor(status ?? 500) };
  const advice = httpStatus === undefined ? undefined : http?.headers.get("x-should-retry");
  const retryable = advice === "true" || (advice !== "false" && isRetryable(error, status));
  const failure: Failure = { error, retryable };
  const delay = http && delayOf(http.headers);
  if (delay !== undefined) failure.retryAfterMs = delay;
  if (httpStatus !== undefined) failure.httpStatus = httpStatus;
  return failure;
}

export function typeFor(status: number): string {
  return TYPE_BY_STATUS[status] ?? (status < 500 ? "invalid_request_error" : "api_error");
}

function isRetryable(error: Failure["error"], status: number | undefined): boolean {
  // A spend cap answers 429, like a rate limit, but waiting does not lift it.
  const code: unknown = error.details?.error_code;
  if (typeof code === "string" && code.endsWith("spend_limit_reached")) return false;
  if (status === undefined) return TRANSIENT.test(error.type);
  return status >= 500 || status === 408 || status === 409 || status === 429;
}

function delayOf(headers: HttpHead["headers"]): number | undefined {
  const milliseconds = headers.get("retry-after-ms") || NaN;
  const secondsOrDate = headers.get("retry-after") || "never";
  const delay = [
    Number(milliseconds),
    Number(secondsOrDate) * 1000,
    Date.parse(secondsOrDate) - Date.now(),
  ].find(Number.isFinite);
  return delay === undefined ? undefined : Math.max(0, delay);
}
