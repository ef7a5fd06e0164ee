import { readFileSync } from "node:fs";
import * as z from "zod";

/** The commit that a pull request would be merged into. Both calls reject, with the remedy, if it can't be read. */
export interface Base {
  /** A file's bytes there, by its path in the workspace; undefined if it did not exist. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** The files that the pull request edited, deleted or renamed, by their old paths. */
  changedPaths(): Promise<readonly string[]>;
  /** Whether removing, changing or waiving a case fails the run. */
  readonly protect: boolean;
}

/** What the action, the CLI or the library gives a run, beside the options. */
export interface Host {
  readonly workspace: string;
  /** The root of the checkout, where that is not the nearest folder with a .git in it. */
  readonly repository?: string;
  /** The folder that holds datasets/. */
  readonly packageRoot: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The commit under test, then other names for it: a pull request's head, then its merge commit. */
  readonly commits: readonly string[];
  /** Makes `evidence` default to `none`. */
  readonly publicRepository?: boolean;
  readonly base?: Base;
  /** Faults in the host's own inputs. They are listed with those of the options, and nothing is sent. */
  readonly faults?: readonly string[];
  readonly warnings?: readonly string[];
  /** The host's own secrets, to be masked like the target's key. */
  readonly hidden?: readonly string[];
  /** The words that start the CLI for whoever reads the report. */
  readonly program?: readonly string[];
  /** Write no report unless `out` is given. */
  readonly writesOnRequest?: boolean;
  /** Aborted when the run is interrupted. */
  readonly signal: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
  /** Is called after each call that exploring makes. `line` says how far it has got. */
  readonly onExploring?: (line: () => string) => void;
}

const eventSchema = z.object({
  repository: z.object({ private: z.boolean().optional() }).optional(),
  pull_request: z.object({ head: z.object({ sha: z.string() }) }).optional(),
});

/** What a workflow's event says of the run. The CLI heeds it too: its log is as public as the action's. */
export function readEventFacts(env: Host["env"]): Pick<Host, "commits" | "publicRepository"> {
  let event: z.infer<typeof eventSchema> = {};
  try {
    event = eventSchema.parse(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8")));
  } catch {
    // Outside a workflow there is no event.
  }
  // Under pull_request_target, GITHUB_SHA is the default branch's commit and not the pull request's.
  const checkout = env.GITHUB_EVENT_NAME === "pull_request_target" ? undefined : env.GITHUB_SHA;
  return {
    commits: [event.pull_request?.head.sha, checkout].flatMap((sha) => sha || []),
    publicRepository: event.repository?.private === false,
  };
}

/** Outside a workflow, the commit under test is the checkout's, if there is one. */
export async function checkedOutCommit(workspace: string, env: Host["env"]): Promise<string[]> {
  const { outputOf } = await import("../targets/programs.js");
  return outputOf(["git", "rev-parse", "HEAD"], { workspace, env }).match(/\S+/g) ?? [];
}

const LOG_EVERY_MS = 5000;

/** Progress for a log, where a line can't be redrawn: the first one, and then one every few seconds. */
export function progressLog(write: (line: string) => void): NonNullable<Host["onExploring"]> {
  let next = 0;
  return (line) => {
    if (performance.now() < next) return;
    next = performance.now() + LOG_EVERY_MS;
    write(line());
  };
}
