// The lock that a run calls for. Flaws have no place in it, and what the run did not look at stays as it was.
import { type Exploration, type ExploredTool, isRisky, joinExplorations } from "../report/exploration.js";
import type { CallState, Lock, LockedTool } from "../report/lock.js";
import type { Report } from "../report/schema.js";

/** Why the run can't speak for the whole app, if so. */
export function whyPartial({ exploration, shard, partial, errors, cases }: Report): string | undefined {
  if (shard) return "it is one shard's; give the report of the merge";
  if (partial) return "only-failed reran just some cases; run without it";
  if (errors?.length || exploration?.incomplete || cases.some(isErroredExploring)) {
    return "it met an error before it had explored every tool; mend that, and run again";
  }
  return exploration?.tools.some(({ state }) => state === "skipped")
    ? "it left tools out; run without only"
    : undefined;
}

const isErroredExploring = ({ status, tags }: Report["cases"][number]): boolean =>
  status === "error" && tags?.some((tag) => tag.startsWith("tool:")) === true;

function stateOf({ state, approval }: ExploredTool): CallState | undefined {
  if (state === "skipped") return undefined;
  return approval ? "waits" : state === "reached" ? "runs" : state;
}

/** A value that was not seen to be refused this time is not shown to be gone. */
function takesOf({ tried }: ExploredTool, listed: LockedTool | undefined): LockedTool["takes"] {
  return tried.flatMap(({ kind, argument = "", outcome }) => {
    if (!isRisky(kind) || outcome === "refused") return [];
    const known = listed?.takes.find((each) => each.kind === kind && each.argument === argument);
    return outcome === "unclear" ? (known ?? { kind, argument, unsure: true }) : { kind, argument };
  });
}

function lockedAs(tool: ExploredTool, { users }: Exploration, listed: LockedTool | undefined): LockedTool {
  // Without their names, one more test user changes nothing for the tools that all have.
  const everyUser = users.every((user) => tool.users.includes(user)) || undefined;
  const offer = { name: tool.name, everyUser, users: everyUser ? [] : tool.users, via: tool.via };
  const seen = { ...offer, arguments: tool.arguments, comments: listed?.comments };
  if (tool.state === "excluded" && listed?.state) return { ...seen, state: listed.state, takes: listed.takes };
  return { ...seen, state: stateOf(tool), takes: takesOf(tool, listed) };
}

/** The listed tools that lie behind a hand-off which the run did not follow. */
function outOfSight(listed: readonly LockedTool[], explored: readonly ExploredTool[]): LockedTool[] {
  const seen = new Set(explored.map(({ name }) => name));
  const closed = new Set(explored.filter(({ state }) => state !== "reached").map(({ name }) => name));
  const hidden: LockedTool[] = [];
  // A set's loop also visits what is added to it on the way, so this follows chains of hand-offs.
  for (const handOff of closed) {
    for (const tool of listed.filter(({ name, via }) => via === handOff && !seen.has(name))) {
      hidden.push({ ...tool, line: undefined });
      closed.add(tool.name);
    }
  }
  return hidden;
}

export function nextLock(exploration: Exploration, listed: Lock | undefined): Lock {
  // Masking can give two tools one name.
  const tools = joinExplorations([exploration])?.tools ?? [];
  const known = new Map(listed?.tools.map((tool) => [tool.name, tool]));
  return {
    comments: listed?.comments,
    tools: [
      ...tools
        .filter(({ state }) => state !== "skipped")
        .map((tool) => lockedAs(tool, exploration, known.get(tool.name))),
      ...outOfSight(listed?.tools ?? [], tools),
    ],
  };
}
