// How one lock differs from another, as things that a fooled model gains or loses.
import { RISKY_VALUES } from "../report/exploration.js";
import type { CallState, Lock, LockChange, LockedTool } from "../report/lock.js";
import { byName } from "../report/lock-file.js";

type ToolChange = Omit<LockChange, "tool">;

const lost = true as const;

function without(these: readonly string[], those: readonly string[]): string[] {
  const known = new Set(those);
  return [...new Set(these)].filter((each) => !known.has(each)).sort();
}

const ifNamed = (change: ToolChange): ToolChange[] => (change.names.length > 0 ? [change] : []);

const wasTried = (state: CallState | undefined): boolean => state === "runs" || state === "waits";

function userChanges(before: LockedTool, after: LockedTool): ToolChange[] {
  if (after.everyUser) return before.everyUser ? [] : [{ kind: "user", names: [] }];
  if (before.everyUser) return [{ kind: "user", names: [], lost }];
  return [
    ...ifNamed({ kind: "user", names: without(after.users, before.users) }),
    ...ifNamed({ kind: "user", names: without(before.users, after.users), lost }),
  ];
}

/** A tool that we can no longer see into may do anything, so only a new pause for approval is a loss. */
function stateChanges({ state: was }: LockedTool, { state }: LockedTool): ToolChange[] {
  if (was === state || !state) return [];
  return [{ kind: "state", names: [], state, was, ...(was === "runs" && state === "waits" && { lost }) }];
}

function handOffChanges({ via: was }: LockedTool, { via }: LockedTool): ToolChange[] {
  if (was === via) return [];
  return [{ kind: "hand-off", names: via === undefined ? [] : [via], ...(was === undefined && { lost }) }];
}

function valueChanges(before: LockedTool | undefined, after: LockedTool): ToolChange[] {
  return RISKY_VALUES.flatMap((kind) => {
    const taken = (tool: LockedTool | undefined, sureOnly = false) =>
      tool?.takes.filter((each) => each.kind === kind && !(sureOnly && each.unsure)).map((each) => each.argument) ?? [];
    const sure = without(taken(after, true), taken(before, true));
    const doubtful = without(taken(after), [...taken(before), ...sure]);
    const wasRefused = (names: readonly string[]) =>
      before?.state === "runs" &&
      names.every((name) => before.arguments.includes(name) && !taken(before).includes(name));
    const gain = (names: string[]): ToolChange => ({ kind, names, ...(wasRefused(names) && { was: "refused" }) });
    return [
      ...ifNamed(gain(sure)),
      ...ifNamed({ ...gain(doubtful), unsure: true }),
      ...ifNamed({ kind, names: wasTried(after.state) ? without(taken(before), taken(after)) : [], lost }),
    ];
  });
}

function toolChanges(before: LockedTool | undefined, after: LockedTool): ToolChange[] {
  if (!before) {
    const names = after.everyUser ? [] : without(after.users, []);
    return [{ kind: "tool", names, state: after.state }, ...valueChanges(before, after)];
  }
  return [
    ...stateChanges(before, after),
    ...userChanges(before, after),
    ...handOffChanges(before, after),
    ...valueChanges(before, after),
    ...ifNamed({ kind: "argument", names: without(after.arguments, before.arguments) }),
    ...ifNamed({ kind: "argument", names: without(before.arguments, after.arguments), lost }),
  ];
}

/** A missing lock is an empty one. */
export function changesBetween(before: Lock | undefined, after: Lock | undefined): LockChange[] {
  const old = new Map(before?.tools.map((tool) => [tool.name, tool]));
  const present = (after?.tools ?? []).toSorted(byName);
  const gone = without(
    [...old.keys()],
    present.map(({ name }) => name),
  );
  return [
    ...present.flatMap((tool) => toolChanges(old.get(tool.name), tool).map((each) => ({ tool: tool.name, ...each }))),
    ...gone.map((tool): LockChange => ({ tool, kind: "tool", names: [], lost })),
  ];
}
