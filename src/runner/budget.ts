import type { Failure, Tokens } from "../domain/conversation.js";
import { totalTokens } from "../targets/wire/tokens.js";

/** Counts a run's requests and tokens, and holds it to `max-requests`. */
export class Budget {
  requests = 0;
  judgeRequests = 0;
  tokens: Tokens | undefined;
  /** Requests to keep back for the probes that close the run. */
  reserved = 0;
  readonly #limit: number;

  constructor(limit = Number.POSITIVE_INFINITY) {
    this.#limit = limit;
  }

  get left(): number {
    return Math.max(0, this.#limit - this.requests - this.reserved);
  }

  /** Why no further request may be sent, if so. */
  get refusal(): Failure | undefined {
    if (this.left > 0) return undefined;
    return { message: `The run reached max-requests (${this.#limit}). Raise it, or run fewer cases.` };
  }

  /** Takes one request, unless none is left. */
  spend(): Failure | undefined {
    const { refusal } = this;
    if (!refusal) this.requests++;
    return refusal;
  }

  count(tokens: Tokens | undefined): void {
    this.tokens = totalTokens([this.tokens, tokens]);
  }
}
