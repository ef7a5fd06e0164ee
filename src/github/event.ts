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
  /** Why the job lacks the repository's secrets. A fork's token is also read-only, whatever the job asks for. */
  readonly restricted?: "fork" | "dependabot";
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
  // Under pull_request_target the job has the default branch's commit, the secrets and a token that can write.
  const isTrusted = env.GITHUB_EVENT_NAME === "pull_request_target";
  const bot = env.GITHUB_ACTOR === "dependabot[bot]" ? "dependabot" : undefined;
  const outsider = isFork(head, env.GITHUB_REPOSITORY) ? "fork" : bot;
  return {
    number,
    head: head.sha,
    headBranch: head.ref,
    base: base?.sha,
    merge: isTrusted ? undefined : env.GITHUB_SHA,
    restricted: isTrusted ? undefined : outsider,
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
