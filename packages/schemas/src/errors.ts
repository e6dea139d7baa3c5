import {
  literal,
  mayDrift,
  named,
  nullable,
  object,
  oneOf,
  string,
  type Fields,
} from "./define.js";

/** What the API says went wrong. `details.error_code` names the cause; `message` may be reworded. */
export const ApiError = named(
  "ApiError",
  object({
    type: oneOf([
      "invalid_request_error",
      "authentication_error",
      "billing_error",
      "permission_error",
      "not_found_error",
      "conflict_error",
      "request_too_large",
      "rate_limit_error",
      "api_error",
      "timeout_error",
      "overloaded_error",
    ]),
    message: string,
    details: nullable(object({ error_code: nullable(string) })),
  }),
);

/** A server that says no has said no, in whatever form. */
export const errorFields: Fields = {
  error: mayDrift(ApiError),
  request_id: mayDrift(nullable(string)),
};

export const ErrorBody = named("ErrorBody", object({ type: literal("error"), ...errorFields }));
