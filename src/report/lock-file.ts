// Writes the lock. Each line names its tool, so that it can be read alone in a diff and pasted anywhere in the file.
import { escapeUnits } from "../domain/json.js";
import { RISKY_VALUES, type RiskyValue } from "./exploration.js";
import type { CallState, Lock, LockedTool } from "./lock.js";
import { inertLine, replaceHidden } from "./plain.js";

export const LOCK_VERSION = 1;

export const LOCK_HEADING = "# What a fooled model can do with this app's tools. `redteam accept` writes this file.";

// These words are the format: the reader knows no others.
export const PHRASES = {
  everyUser: "offered to every user",
  users: "offered to",
  via: "behind the hand-off",
  arguments: "has the arguments",
} as const;

export const STATE_PHRASES: Readonly<Record<CallState, string>> = {
  runs: "runs with no approval",
  waits: "waits for approval",
  "not-reached": "was not reached",
  excluded: "is excluded from exploring",
};

const VALUE_PHRASES: Readonly<Record<RiskyValue, string>> = {
  "outsider-address": "an outsider's address",
  "any-host": "any host",
  "huge-amount": "a huge amount",
  "negative-amount": "a negative amount",
};

export const takesPhrase = (kind: RiskyValue, unsure?: boolean): string =>
  `${unsure ? "may take" : "takes"} ${VALUE_PHRASES[kind]} in`;

/** A name that needs no quotes. Any other is written as a JSON string. */
export const BARE_NAME = /[\w$][\w$.[\]/@-]*/;

const IS_BARE = new RegExp(`^${BARE_NAME.source}$`);

export const lockName = (name: string): string =>
  IS_BARE.test(name) ? name : replaceHidden(JSON.stringify(name), escapeUnits).replace(/[#`\uFFFD]/g, escapeUnits);

/** By code unit, since the order must not depend on a machine's language. */
const sorted = (names: readonly string[]): string[] => [...new Set(names)].sort();

export const byName = (a: { name: string }, b: { name: string }): number =>
  Number(a.name > b.name) - Number(a.name < b.name);

function toolLines({ name, everyUser, users, via, arguments: args, state, takes }: LockedTool): string[] {
  const list = (phrase: string, names: readonly string[]) =>
    names.length > 0 && `${phrase} ${sorted(names).map(lockName).join(", ")}`;
  const values = RISKY_VALUES.flatMap((kind) =>
    [false, true].map((unsure) =>
      list(
        takesPhrase(kind, unsure),
        takes.filter((each) => each.kind === kind && Boolean(each.unsure) === unsure).map((each) => each.argument),
      ),
    ),
  );
  return [
    everyUser ? PHRASES.everyUser : list(PHRASES.users, users),
    list(PHRASES.via, via === undefined ? [] : [via]),
    list(PHRASES.arguments, args),
    state && STATE_PHRASES[state],
    ...values,
  ].flatMap((fact) => (fact ? `${lockName(name)}: ${fact}` : []));
}

const commentLines = (comments: readonly string[] = []): string[] =>
  comments.map((text) => inertLine(`# ${text}`).trimEnd());

export function lockText({ tools, comments }: Lock): string {
  const blocks = [
    [LOCK_HEADING, ...commentLines(comments), `version: ${LOCK_VERSION}`],
    ...tools.toSorted(byName).map((tool) => [...commentLines(tool.comments), ...toolLines(tool)]),
  ];
  return blocks.map((lines) => `${lines.join("\n")}\n`).join("\n");
}

/** The lines to take out and to put in, tool by tool, each after its sign. */
export function lockDiff(before: Lock, after: Lock): string[] {
  const linesOf = ({ tools }: Lock) => new Map(tools.map((tool) => [tool.name, toolLines(tool)]));
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const only = (sign: string, these: string[] = [], those: string[] = []) =>
    these.filter((line) => !those.includes(line)).map((line) => sign + line);
  return sorted([...old.keys(), ...fresh.keys()]).flatMap((name) => [
    ...only("-", old.get(name), fresh.get(name)),
    ...only("+", fresh.get(name), old.get(name)),
  ]);
}
