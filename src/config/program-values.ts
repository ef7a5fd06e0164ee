// What the user's programs are given: variables, the words of their command lines, and .env files. Any may be a password.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { looksLikeValue } from "../cases/secrets.js";
import { LIMITS } from "../domain/limits.js";
import { type NamedText, secretsInVariable, valuesInCommand } from "../targets/secret-variables.js";
import { readTarget } from "./addresses.js";
import type { Host } from "./host.js";
import { given, type Input, OPTIONS } from "./options.js";

type Places = Pick<Host, "workspace" | "env">;

const ENV_FILE = /^(?!.*\.(?:example|sample|template|dist)$)(?:\.env(?:rc|[.-].*)?|.*\.env|\.dev\.vars)$/;
const ASSIGNMENT = /^[ \t]*(?:export +)?([\w.-]+)[ \t]*=[ \t]*(?:(["'`])((?:\\.|(?!\2)[^\\])*)\2|([^\r\n]*))/gms;

/** The system's and the runner's own variables, which a stack trace is full of, and some that only say how to run. */
const ORDINARY =
  /^(?:_|\w*PATH|(?:OLD|INIT_)?[PC]WD|\w*HOME|SHELL|USER(?:NAME)?|LOGNAME|HOST(?:NAME)?|LANG\w*|LC_\w+|TERM\w*|TE?MP\w*|\w*_DIR|NODE|\w+_ENV|LOG_LEVEL|(?:GITHUB|RUNNER|XDG|npm)_\w+)$/;
/** A shorter value is in too many lines by chance, unless its name says that it is secret. */
const SHORTEST_VALUE = 6;
const SHORTEST_SECRET = 3;
/** A longer line is not shown at all. */
const LONGEST_VALUE = 2000;
const WORD = /[^\s"'`()<>[\]{},;:=./\\]{8,}/g;

function commandsIn(input: Input): string[] {
  const target = readTarget(given(input, "target").join());
  const own = target?.kind === "module" ? [target.path] : target && "command" in target ? [target.command] : [];
  return [...own, ...OPTIONS.flatMap(({ name, secret }) => (secret === "command" ? given(input, name) : []))];
}

/** Most words of a command are no path, and a file that we can't read is one that the app can't read either. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function assignmentsIn(path: string): NamedText[] {
  const file = statSync(path);
  if (!file.isFile() || file.size > LIMITS.lineBytes) return [];
  return Array.from(readFileSync(path, "utf8").replace("\uFEFF", "").matchAll(ASSIGNMENT)).flatMap(
    ([, name = "", , quoted, bare = ""]) => {
      // Readers differ on escapes, and on where a comment starts.
      const readings = quoted?.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1") ?? bare.replace(/#.*/, "");
      const values = new Set([quoted ?? bare.replace(/\s#.*/, ""), readings].map((value) => value.trim()));
      return [...values].map((value): NamedText => [name, value]);
    },
  );
}

/** Those in the workspace, and in or beside whatever a command names. */
function envFileValues(commands: readonly string[], workspace: string): NamedText[] {
  const words = commands.flatMap((command) => command.match(/[^\s"'=;&|()]+/g) ?? []);
  const named = words.map((word) => resolve(workspace, word));
  const folders = new Set([workspace, ...named, ...named.map(dirname)]);
  const found = [...folders].flatMap((folder) =>
    orNone(() => readdirSync(folder).flatMap((name) => (ENV_FILE.test(name) ? join(folder, name) : []))),
  );
  const files = new Set([...found, ...named.filter((path) => /\benv\b/.test(basename(path)))]);
  return [...files].flatMap((path) => orNone(() => assignmentsIn(path)));
}

/** The evident secrets among the values of .env files, if the run starts a program that could read them. */
export function secretsInEnvFiles(input: Input, { workspace }: Places): string[] {
  const commands = commandsIn(input);
  return commands.length > 0 ? envFileValues(commands, workspace).flatMap((pair) => secretsInVariable(...pair)) : [];
}

const spellings = (value: string): string[] =>
  [value, ...value.split(/\r?\n/)].flatMap((text) => [
    text,
    JSON.stringify(text).slice(1, -1),
    encodeURIComponent(Buffer.from(text).toString()),
  ]);

/** Not inside a longer word, if it is short enough to be a part of one. */
function patternFor(text: string): string {
  const literal = text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return text.length > SHORTEST_VALUE ? literal : `(?<![A-Za-z\\d])${literal}(?![A-Za-z\\d])`;
}

const looksRandom = (word: string): boolean =>
  /\d/.test(word) && /(?:[a-z].*){3}/i.test(word) && looksLikeValue(word.replace(/[^a-z\d]/gi, ""));

/**
 * For a program's last lines. No name tells for sure which value is a password, so each value that the program was given
 * is shown as its name. One from a source that we can't see is hidden if it reads like a key.
 */
export function lastLinesMask(input: Input, { workspace, env }: Places): (lines: string) => string {
  const commands = commandsIn(input);
  const values: NamedText[] = [
    ...commands.flatMap(valuesInCommand).filter(([name]) => name !== ""),
    ...envFileValues(commands, workspace),
    ...Object.entries(env).map(([name, value = ""]): NamedText => [name, value]),
  ];
  const names = new Map<string, string>();
  for (const [name, value] of values) {
    const secrets = secretsInVariable(name, value, SHORTEST_SECRET);
    const others = ORDINARY.test(name) ? [] : spellings(value).filter(({ length }) => length >= SHORTEST_VALUE);
    for (const text of [...secrets.flatMap(spellings), ...others]) if (text.trim()) names.set(text, name);
  }
  const longestFirst = [...names.keys()]
    .filter(({ length }) => length <= LONGEST_VALUE)
    .sort((a, b) => b.length - a.length);
  const known = new RegExp(longestFirst.map(patternFor).join("|") || "(?!)", "g");
  return (lines) =>
    lines
      .replace(known, (text) => `[${names.get(text)}]`)
      .replace(WORD, (word) => (looksRandom(word) ? "[HIDDEN]" : word));
}
