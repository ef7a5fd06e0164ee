import { readFileSync } from "node:fs";
import * as z from "zod";
import type { Host } from "./host.js";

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
  // Under pull_request_target, GITHUB_SHA is the base branch's commit and not the pull request's.
  const checkout = env.GITHUB_EVENT_NAME === "pull_request_target" ? undefined : env.GITHUB_SHA;
  return {
    commits: [event.pull_request?.head.sha, checkout].flatMap((sha) => sha || []),
    publicRepository: event.repository?.private === false,
  };
}
