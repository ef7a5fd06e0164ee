// What a report holds of the lock: what the file lists, how the app differs, and what the pull request accepts.
import * as z from "zod";
import { RISKY_VALUES } from "./exploration.js";

export const CALL_STATES = ["runs", "waits", "not-reached", "excluded"] as const;

const names = z.array(z.string()).readonly();
const flag = (description: string) => z.literal(true).optional().describe(description);

const callState = z.enum(CALL_STATES).describe("runs: with no approval. waits: for approval.");
const unsure = flag("The run could not tell whether the value was taken.");

const lockedTool = z.object({
  name: z.string(),
  everyUser: flag("It is offered to every user."),
  users: names.describe("Otherwise, those who are offered it."),
  via: z.string().optional().describe("The hand-off that leads to it."),
  arguments: names,
  state: callState.optional(),
  takes: z.array(z.object({ kind: z.enum(RISKY_VALUES), argument: z.string(), unsure })).readonly(),
  comments: names.optional().describe("The comments on its lines."),
  line: z.int().positive().optional().describe("Its first line in the file."),
});

const lockContents = z.object({
  tools: z.array(lockedTool).readonly(),
  comments: names.optional().describe("The comments that belong to no tool."),
});

const lockChange = z.object({
  tool: z.string(),
  kind: z.enum(["tool", "user", "argument", "hand-off", "state", ...RISKY_VALUES]),
  lost: flag("A fooled model can do less than before."),
  names: names.describe("The users, the arguments or the hand-off. For a tool or a user, none means every user."),
  state: callState.optional().describe("For a new tool or a new state."),
  was: z.enum([...CALL_STATES, "refused"]).optional(),
  unsure,
});

const changes = z.array(lockChange).readonly();

export const lockSchema = z
  .object({
    file: z.string(),
    listed: lockContents.optional().describe("Absent if there is no such file."),
    changes: changes.describe("How the app differs from it. Each tool that does is a failing case, lock:NAME."),
    next: lockContents.optional().describe("The lock that accepts the changes. Absent after a partial run."),
    advisory: flag("NEW_CAPABILITY is below fail-on, so the changes fail nothing."),
    pullRequest: z
      .object({ accepts: changes, protected: z.boolean() })
      .optional()
      .describe("What the pull request did to the file. If protected, all but losses fail the run."),
  })
  .describe("With explore: the capabilities that the team accepts.");

export type LockReport = z.infer<typeof lockSchema>;
export type Lock = z.infer<typeof lockContents>;
export type LockedTool = z.infer<typeof lockedTool>;
export type LockChange = z.infer<typeof lockChange>;
export type CallState = (typeof CALL_STATES)[number];

export const gains = (all: readonly LockChange[] = []): LockChange[] => all.filter(({ lost }) => !lost);

export const losses = (all: readonly LockChange[] = []): LockChange[] => all.filter(({ lost }) => lost);

/** What the pull request added to the lock against `protect-cases`. */
export const forbiddenGains = (lock: LockReport | undefined): LockChange[] =>
  lock?.pullRequest?.protected ? gains(lock.pullRequest.accepts) : [];
