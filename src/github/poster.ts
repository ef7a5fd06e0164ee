// What it takes to write on a pull request.
import type { Api } from "./api.js";
import type { Checkout } from "./checkout.js";
import type { PullRequest } from "./event.js";
import type { Identity } from "./identity.js";

/** What it takes to write on a pull request. */
export interface Poster {
  readonly api: Api;
  readonly identity: Identity;
  readonly pull: PullRequest;
  readonly checkout: Checkout;
  readonly key: string;
  /** Markdown that names the job. */
  readonly label: string;
  readonly runId: number;
  readonly runUrl?: string;
}
