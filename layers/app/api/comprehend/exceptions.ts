import { InputError } from "../../../core/errors.ts";

type ExceptionType =
  | "InvalidRequestException"
  | "TextSizeLimitExceededException"
  | "BatchSizeLimitExceededException"
  | "UnsupportedLanguageException"
  | "UnknownOperationException";

/** A refusal under the name that Comprehend's clients know. */
export class ComprehendException extends InputError {
  constructor(
    readonly type: ExceptionType,
    message: string,
  ) {
    super(message);
  }
}
