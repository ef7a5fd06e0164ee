import { context } from "@actions/github";
import * as z from "zod";
import type { Host } from "../config/host.js";

export type Env = Host["env"];

export interface PullRequest {
  readonly number: number;
  readonly head: string;
  readonly headBranch?: string;
  readonly base?: string;
  /** The commit that GitHub made of head and base, which is what a job checks out. */
  readonly merge?: string;
  /** From a fork or from Dependabot: the job has no secrets and a read-only token. */
  readonly restricted: boolean;
}

/** What the runner says about this job. */
export interface Event {
  readonly name: string;
  /** As `owner/name`. */
  readonly repository: string;
  readonly workflow: string;
  readonly job: string;
  /** Grows from run to run, and stays the same on a rerun. */
  readonly runId: number;
  readonly runUrl?: string;
  readonly pull?: PullRequest;
}

const side = z.object({
  sha: z.string(),
  ref: z.string().optional(),
  // Null once a fork has been deleted.
  repo: z.object({ full_name: z.string().optional(), fork: z.boolean().optional() }).nullish(),
});

const pullEvent = z.object({ pull_request: z.object({ number: z.int(), head: side, base: side.optional() }) });

type PullPayload = z.infer<typeof pullEvent>["pull_request"];

function isFork({ repo }: PullPayload["head"], repository: string | undefined): boolean {
  if (repo === null) return true;
  return repo?.full_name ? repo.full_name !== repository : repo?.fork === true;
}

function toPull({ number, head, base }: PullPayload, env: Env): PullRequest {
  // Under pull_request_target the job has the base branch's commit, secrets and token.
  const runsAsBase = env.GITHUB_EVENT_NAME === "pull_request_target";
  return {
    number,
    head: head.sha,
    headBranch: head.ref,
    base: base?.sha,
    merge: runsAsBase ? undefined : env.GITHUB_SHA,
    restricted: !runsAsBase && (isFork(head, env.GITHUB_REPOSITORY) || env.GITHUB_ACTOR === "dependabot[bot]"),
  };
}

export function readEvent(env: Env): Event {
  const payload = pullEvent.safeParse(context.payload).data;
  const pull = payload && toPull(payload.pull_request, env);
  const repository = env.GITHUB_REPOSITORY ?? "";
  const runId = Number(env.GITHUB_RUN_ID) || 0;
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  return {
    name: env.GITHUB_EVENT_NAME ?? "",
    repository,
    workflow: env.GITHUB_WORKFLOW ?? "",
    job: env.GITHUB_JOB ?? "",
    runId,
    runUrl: runId ? `${server}/${repository}/actions/runs/${runId}` : undefined,
    pull,
  };
}
