/** The user's request or data is at fault, and the message says what to change. Exit status 2; HTTP 4xx; never retried. */
export class InputError extends Error {
  override name = "InputError";
}

/** The user named a model, version or run that does not exist. */
export class NotFoundError extends InputError {
  override name = "NotFoundError";
}
