import { type Host, readEventFacts } from "../config/host.js";
import { connect } from "./api.js";
import { createBase } from "./base.js";
import { type Checkout, findCheckout } from "./checkout.js";
import { type Env, type Event, readEvent } from "./event.js";
import { createIdentity } from "./identity.js";
import { type ActionInputs, withoutInputs } from "./inputs.js";
import { commentKey, jobLabel } from "./key.js";
import type { Poster } from "./poster.js";

/** One run of the action, as GitHub set it up. */
export interface WorkflowJob {
  readonly inputs: ActionInputs;
  readonly event: Event;
  readonly checkout: Checkout;
  /** Absent outside a pull request. */
  readonly poster?: Poster;
}

/** Anything shorter is a local runner's stand-in, and masking it would garble ordinary words. */
const SHORTEST_TOKEN = 8;

const NO_SECRETS = {
  fork:
    "GitHub gives no secrets to a pull request from a fork, so a target from a secret arrives empty. Use start with " +
    "model-proxy: scripted, or test staging in the merge queue or an approved environment: see docs/required-check.md.",
  dependabot:
    "GitHub gives no secrets of Actions to a pull request from Dependabot, so a target from a secret arrives empty. " +
    "Add the same secrets under Settings > Secrets and variables > Dependabot.",
};

const NO_PULL_REQUEST = "protect-cases needs the pull request's number and commits, and this event does not give them.";

const RUNS_AS_DEFAULT_BRANCH =
  "Under pull_request_target the job has your secrets and a token that can write, and by default checks out the " +
  "default branch, so the cases are not the pull request's. Never run a fork's code in it; prefer pull_request.";

export function createJob(
  env: Env,
  inputs: ActionInputs,
  sensitive: readonly string[],
  interrupted: AbortSignal,
): WorkflowJob {
  const event = readEvent(env);
  const { pull, repository, runId, runUrl } = event;
  const checkout = findCheckout(env.GITHUB_WORKSPACE || process.cwd(), repository);
  if (!pull) return { inputs, event, checkout };

  const api = connect({ token: inputs.token, repository, pullNumber: pull.number, interrupted });
  const key = commentKey(inputs, event);
  const label = jobLabel(inputs, event, sensitive);
  const poster = { api, identity: createIdentity(api), pull, checkout, key, label, runId, runUrl };
  return { inputs, event, checkout, poster };
}

function eventFaults({ run, protectCases }: ActionInputs, { name, pull }: Event): string[] {
  if (pull) return pull.restricted && !run.target && !run.merge ? [NO_SECRETS[pull.restricted]] : [];
  return protectCases && name.startsWith("pull_request") ? [NO_PULL_REQUEST] : [];
}

/** The reader of a comment has no copy of the action, so npx fetches the very one that ran. */
function programOf(env: Env): Host["program"] {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server } = env;
  if (!repository || !ref) return undefined;
  // On Enterprise Server, the same name at github.com could be a stranger's.
  const isEnterprise = server && server !== "https://github.com";
  return ["npx", isEnterprise ? `git+${server}/${repository}.git#${ref}` : `github:${repository}#${ref}`];
}

/** What GitHub adds to a run's options. */
export function hostOf(
  { inputs, event, checkout, poster }: WorkflowJob,
  env: Env,
): Omit<Host, "packageRoot" | "signal"> {
  return {
    workspace: checkout.workspace,
    repository: checkout.root,
    env: withoutInputs(env),
    ...readEventFacts(env),
    base: poster && createBase(poster.api, poster.pull, checkout, inputs.protectCases),
    faults: [...inputs.faults, ...eventFaults(inputs, event)],
    warnings: event.name === "pull_request_target" ? [RUNS_AS_DEFAULT_BRANCH] : [],
    program: programOf(env),
    hidden: inputs.token.length >= SHORTEST_TOKEN ? [inputs.token] : [],
  };
}
