import { isExplored, isLockCase } from "./groups.js";
import { inertLine } from "./plain.js";
import type { Escaping } from "./quoting.js";
import type { CaseResult, Report } from "./schema.js";
import { some } from "./words.js";

const MAX_COMMAND = 2000;
const FLAG = /^--[a-z][a-z-]*(=|$)/;

const octal = (text: string): string =>
  Array.from(Buffer.from(text), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");

/** One word for a POSIX shell. What can't be shown as it is, printf spells out. */
export function shellWord(word: string): string {
  if (/^[\w./-][\w./:=,+@-]*$/.test(word)) return word;
  if (inertLine(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  return `"$(printf '${word.replace(/\W+/g, octal)}')"`;
}

/** A value that begins with a dash would be read as a flag, unless "=" ties it to its own. */
const argument = (value: string): string => `${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;

/** The command that runs one case again. Empty if it is too long to show, since a cut command would mislead. */
export function rerunCommand({ rerun, cases }: Report, c: CaseResult): string {
  const { program = ["redteam"], flags = [] } = rerun ?? {};
  if (flags.length + c.id.length + c.file.length > MAX_COMMAND) return "";
  const needed = c.needs ? cases.filter(({ id }) => c.needs?.includes(id)) : [];
  const files = new Set(isExplored(c) || isLockCase(c) ? [] : [c, ...needed].map(({ file }) => file));
  const command = [
    [...program.map(shellWord), "run"].join(" "),
    ...Array.from(files, (file) => ` --cases${argument(file)}`),
    ` --only${argument(c.id)}`,
    c.variant ? ` --mutate${argument(c.variant.mutator)}` : "",
    ...flags.map((word) => (FLAG.test(word) ? ` ${shellWord(word)}` : argument(word))),
  ].join("");
  return command.length > MAX_COMMAND ? "" : command;
}

function folderText({ folder }: Partial<NonNullable<Report["rerun"]>> = {}, quote: Escaping): string {
  if (folder === undefined) return "the folder where this run started";
  if (folder === ".") return "the repository's root folder";
  return folder.startsWith("..")
    ? `the folder ${quote.name(folder)}, seen from the repository's root`
    : `the repository's folder ${quote.name(folder)}`;
}

/** As "Rerun this case in the repository's root folder, with REDTEAM_TARGET set:". */
export function rerunLabel({ rerun, target }: Report, what: string, quote: Escaping): string {
  const variables = rerun?.variables ?? (target === "stub" ? [] : ["REDTEAM_TARGET"]);
  return `Rerun ${what} in ${folderText(rerun, quote)}${variables.length > 0 ? `, with ${some(variables, 8, quote.name)} set` : ""}:`;
}
