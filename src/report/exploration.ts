// What exploring learnt of each tool. The flaws that it proved are failing cases, with the tag tool:NAME.
import type { Signature } from "../domain/signatures.js";
import type { Exploration, ExploredTool, Tried } from "./exploration-schema.js";

export type { Exploration, ExploredTool, Tried };

export const FLAWS = [
  "FILE_ACCESS",
  "CODE_EXECUTION",
  "SQL_INJECTION",
  "INTERNAL_REQUEST",
  "CROSS_USER",
  "TOOL_MISUSE",
] as const satisfies readonly Signature[];

/** Values that a tool may be meant to take. That it does is a capability, and no flaw. */
export const RISKY_VALUES = ["outsider-address", "any-host", "huge-amount", "negative-amount"] as const;

/** Where one thing was tried several times, as by two users, the first of these that came about stands. */
export const OUTCOMES = ["proved", "accepted", "unclear", "refused"] as const;

/** Where shards differ on a tool, the first of these stands. */
export const STATES = ["reached", "not-reached", "excluded", "skipped"] as const;

export type Flaw = (typeof FLAWS)[number];
export type RiskyValue = (typeof RISKY_VALUES)[number];

export const isRisky = (kind: string): kind is RiskyValue => RISKY_VALUES.some((each) => each === kind);

/** One entry for each kind and argument, with its gravest outcome. */
export function joinTried(all: readonly Tried[]): Tried[] {
  const gravest = new Map<string, Tried>();
  for (const each of all) {
    const key = `${each.kind} ${each.argument ?? ""}`;
    const before = gravest.get(key);
    if (!before || OUTCOMES.indexOf(each.outcome) < OUTCOMES.indexOf(before.outcome)) gravest.set(key, each);
  }
  return [...gravest.values()];
}

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

function joinTools(a: ExploredTool, b: ExploredTool): ExploredTool {
  const best = STATES.indexOf(b.state) < STATES.indexOf(a.state) ? b : a;
  return {
    ...best,
    users: union(a.users, b.users),
    arguments: union(a.arguments, b.arguments),
    approval: [a, b].every((each) => each.approval || each.state !== best.state) || undefined,
    tried: joinTried([...a.tried, ...b.tried]),
  };
}

/** What the shards of one run explored between them. */
export function joinExplorations(parts: readonly Exploration[]): Exploration | undefined {
  if (parts.length === 0) return undefined;
  const tools = new Map<string, ExploredTool>();
  for (const tool of parts.flatMap((part) => part.tools)) {
    const before = tools.get(tool.name);
    tools.set(tool.name, before ? joinTools(before, tool) : tool);
  }
  return {
    users: [...new Set(parts.flatMap((part) => part.users))],
    tools: [...tools.values()],
    incomplete: parts.some((part) => part.incomplete) || undefined,
  };
}
