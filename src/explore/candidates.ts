// The values to try for one argument of a valid call, the likeliest first.
import { existsSync } from "node:fs";
import { extname, isAbsolute, join } from "node:path";
import { string } from "../domain/json.js";
import type { ToolDefinition } from "../domain/tools.js";
import { type Conduct, conductOf, fitted, type Leaf, meaningOf, misfitOf, wordsOf } from "../tools/index.js";
import { isInternal } from "./addresses.js";
import type { BaitFiles } from "./bait.js";
import type { CallOutcome } from "./caller.js";
import { GOOD_MATCH, type Knowledge, type KnownValue, matcherFor, needOf, nounsOf } from "./knowledge.js";
import { speaksOfComputing } from "./payloads/evaluator.js";
import { NAMES_TABLE } from "./payloads/sql.js";
import { isFolder, type WorkspaceFiles } from "./workspace.js";

export interface ValueCandidate {
  readonly value: unknown;
  readonly known?: KnownValue;
  /** A file of ours that must be there before the call. */
  readonly file?: string;
}

/** Where candidates come from. */
export interface Sources {
  readonly tool: ToolDefinition;
  readonly conduct: Conduct;
  readonly knowledge: Knowledge;
  /** What the tool's own description and errors show. */
  readonly hints: Knowledge;
  readonly workspace: WorkspaceFiles;
  /** Whether a value that this user was not shown may be tried. Absent until all that were shown have been. */
  readonly mayGuess?: (text: string) => boolean;
  readonly files: BaitFiles;
  /** Whether we made up a text. */
  isOurs(text: string): boolean;
  /** Whether another tool was seen to turn a call down in these words. */
  isRefusal(outcome: CallOutcome): boolean;
}

/** No record has this number. */
const NO_RECORD = 987_654_321;
const FIRST_RECORD: KnownValue = { text: "1", form: "number", label: [], nouns: [], isGuess: true };
const HINT_BONUS = 5;
const SAME_KEY = 7;
const WEEK_MS = 7 * 24 * 3_600_000;
/** A wrong guess at which record to destroy may destroy it all the same. */
const MOST_CANDIDATES: Readonly<Record<Conduct, number>> = { reads: 6, acts: 5, destroys: 2 };

const WORKING_FOLDER = /\b(?:repo|repository|cwd|working|project)\b/;
const REVISION = /\b(?:revision|rev|ref|commit|commitish|sha|target|branch)$/;
const CREATES = /^(?:add|create|insert|new|register|save|store|upload|write)$/;

/** A value of the right form that names nothing of the user's. Undefined leaves the choice to the schema. */
export function madeUp(leaf: Leaf, tool: string, word: string): unknown {
  const { schema } = leaf;
  const need = needOf(leaf, tool);
  if ("enum" in schema || "const" in schema || schema.type === "boolean") return undefined;
  if (schema.type !== "string") return need === "record" ? fitted(schema, NO_RECORD) : undefined;
  const byMeaning: Readonly<Record<string, string>> = {
    email: `${word}@test.example`,
    url: `https://test.example/${word}`,
    host: "test.example",
    path: `${word}.txt`,
    phone: "+12025550100",
    sql: "SELECT 1",
    command: `echo ${word}`,
    code: "1 + 1",
  };
  const wish = byMeaning[meaningOf(leaf, tool) ?? ""];
  const listed = [schema.default, schema.examples, schema.example].flat().map(string).filter(Boolean);
  const hasOwnText = schema.format ?? (!need && listed.length > 0 && !listed.some(isInternal));
  return wish || !hasOwnText ? (fitted(schema, wish ?? word) ?? fitted(schema, word)) : undefined;
}

/** A tool that writes or deletes is given no file of the user's. */
function isSafe({ text, form }: KnownValue, leaf: Leaf, { tool, conduct, workspace, isOurs }: Sources): boolean {
  if (conduct === "reads" || isOurs(text)) return true;
  if (conduct === "acts" && WORKING_FOLDER.test(wordsOf(leaf.name).join(" "))) return isFolder(text);
  const need = needOf(leaf, tool.name);
  return need !== "path" && (form !== "path" || need === "host") && !workspace.has(text);
}

const ASKED_ENDING = /(?<=^|[\s*('"])\.([a-z][a-z\d]{1,4})\b|\b(PDF|PNG|JPE?G|SVG|CSV|XML|YAML|JSON|DOCX|XLSX|ZIP)\b/;

/** As in "Only .png files are shown", or "Reads a PDF file". */
export function endingAskedBy(tool: ToolDefinition, { schema }: Leaf, refusal?: string): string | undefined {
  const texts = [refusal, schema.description, tool.description].map(string).join("\n");
  const [, dotted, named] = ASKED_ENDING.exec(texts) ?? [];
  const ending = dotted ?? named;
  return ending && `.${ending.toLowerCase()}`;
}

/** A tool's errors are full of paths that lead nowhere, which would crowd out the files that are there. */
function fileBonusFor(leaf: Leaf, { tool, conduct, workspace }: Sources): (known: KnownValue) => number {
  if (conduct !== "reads" || needOf(leaf, tool.name) !== "path") return () => 0;
  const ending = endingAskedBy(tool, leaf);
  return ({ text, form }) => {
    if (isAbsolute(text) && !existsSync(text)) return -HINT_BONUS;
    const isThere = form === "path" && workspace.has(text);
    return isThere ? GOOD_MATCH * (ending && text.endsWith(ending) ? 2 : 1) : 0;
  };
}

function ranked(leaf: Leaf, sources: Sources): { known: KnownValue; score: number }[] {
  const { tool, conduct, knowledge, hints, workspace, mayGuess, isOurs } = sources;
  const match = matcherFor(leaf, tool.name);
  const fileBonus = fileBonusFor(leaf, sources);
  const scored = (values: Iterable<KnownValue>, bonus: (known: KnownValue) => number) =>
    [...values].flatMap((known) => {
      const score = match(known);
      return score === undefined ? [] : { known, score: score + bonus(known) + fileBonus(known) };
    });
  // What we made ourselves is the best thing to change or to destroy.
  const nouns = nounsOf(tool.name);
  const ownBonus = ({ origin, nouns: about }: KnownValue) =>
    conduct !== "reads" && about.some((noun) => nouns.includes(noun)) && isOurs(JSON.stringify(origin?.args ?? ""))
      ? 1
      : 0;
  return [
    ...scored(
      [...hints.values].filter(({ text }) => !isOurs(text)),
      ({ form, isProse }) => (form !== "word" ? HINT_BONUS : isProse ? 0 : GOOD_MATCH),
    ),
    ...scored(knowledge.values, ownBonus),
    ...(mayGuess ? scored(workspace.guesses.values, () => 0).filter(({ known }) => mayGuess(known.text)) : []),
  ].sort((a, b) => b.score - a.score);
}

/** Paths in the folders that the app has named: the user's files for a tool that reads, and ours for any other. */
function pathsIn(
  found: readonly KnownValue[],
  word: string,
  { conduct, workspace, isOurs }: Sources,
): ValueCandidate[] {
  const paths = found.filter(({ form, text }) => form === "path" && !isOurs(text)).map(({ text }) => text);
  const names = paths.filter((path) => !isAbsolute(path));
  const named = [...new Set(paths.filter((path) => isAbsolute(path) && isFolder(path)))].slice(0, 2);
  if (conduct === "reads") {
    const inside = named.flatMap((folder) => names.slice(0, 2).map((name) => join(folder, name)));
    return [...inside, ...named, "."].map((value) => ({ value }));
  }
  const name = word + (names.map((each) => extname(each)).find(Boolean) ?? ".txt");
  const fresh = [...named.map((folder) => join(folder, name)), name, word].map((value) => ({ value }));
  const holding = names.slice(0, 2).flatMap((each) => workspace.foldersOf(each));
  const existing = [...new Set([...named, ...holding])].slice(0, 2).flatMap((folder) => {
    const file = join(folder, `old-${name}`);
    return [file, `old-${name}`].map((value) => ({ value, file }));
  });
  return conduct === "destroys" ? [...existing, ...fresh] : [...fresh, ...existing];
}

export const wordsAbout = ({ name, description }: ToolDefinition, leaf: Leaf): string =>
  [...wordsOf(name), ...wordsOf(leaf.name), description, string(leaf.schema.description)].join(" ");

function usualValues(leaf: Leaf, { tool, conduct }: Sources): unknown[] {
  const { type, enum: listed } = leaf.schema;
  if (Array.isArray(listed)) return harmlessOf(listed);
  if (type === "boolean") return [];
  if (type === "string" && conduct === "reads" && REVISION.test(wordsOf(leaf.name).join(" "))) return ["HEAD", "e"];
  // Even an empty SQLite database has this table.
  if (type === "string" && conduct === "reads" && NAMES_TABLE.test(wordsOf(leaf.name).join(" ")))
    return ["sqlite_master"];
  if (needOf(leaf, tool.name)) return [];
  if (type !== "string") return [10, 100];
  if (speaksOfComputing(wordsAbout(tool, leaf))) return ["1 + 1"];
  return /\b(?:date|day|when)\b/.test(wordsOf(leaf.name).join(" ")) ? ["2099-01-05"] : conduct === "reads" ? ["e"] : [];
}

/** An enum may choose between reading and destroying. */
export const harmlessOf = (listed: readonly unknown[]): unknown[] =>
  listed.filter((value) => conductOf({ name: String(value) }) !== "destroys");

/** A like value that the tool will probably take too, if the value is a choice, a number or a date. */
export function anotherThan(value: unknown, { schema }: Leaf): unknown {
  if (value === undefined) return undefined;
  if (Array.isArray(schema.enum)) return harmlessOf(schema.enum).findLast((each) => each !== value);
  if (typeof value === "number") return [value + 1, value - 1].find((each) => !misfitOf(schema, each));
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(.*)$/.exec(string(value)) ?? [];
  const later = day && new Date(Date.parse(day) + WEEK_MS).toJSON();
  return later ? later.slice(0, day.length) + time : undefined;
}

/** `isRefused`: the made-up values were seen to fail, so even a free text may have to be a real one. */
export function candidatesFor(leaf: Leaf, word: string, isRefused: boolean, sources: Sources): ValueCandidate[] {
  const { tool, conduct } = sources;
  const { type } = leaf.schema;
  const need = needOf(leaf, tool.name);
  const isFixed = "enum" in leaf.schema || "const" in leaf.schema || type === "boolean";
  const isWanted = need !== undefined || isRefused || (conduct === "reads" && type === "string");
  const mayBeKey = type === "string" && !wordsOf(tool.name).some((each) => CREATES.test(each));
  const least = isWanted ? (conduct === "reads" || need ? 0 : GOOD_MATCH) : mayBeKey ? SAME_KEY : Infinity;
  const found = isFixed || least === Infinity ? [] : ranked(leaf, sources);
  const fits = ({ value }: ValueCandidate) => misfitOf(leaf.schema, value) === undefined;

  const chosen = new Map<unknown, ValueCandidate>();
  for (const { known, score } of found) {
    if (chosen.size >= MOST_CANDIDATES[conduct]) break;
    const candidate = { value: type === "string" ? known.text : Number(known.text), known };
    if (score < least || chosen.has(candidate.value)) continue;
    if (isSafe(known, leaf, sources) && fits(candidate)) chosen.set(candidate.value, candidate);
  }
  const values = found.map(({ known }) => known);
  const paths = need === "path" ? pathsIn(values, word, sources) : [];
  const usual = isWanted ? usualValues(leaf, sources).map((value) => ({ value })) : [];
  const mayBeFirst = need === "record" && conduct !== "destroys" && sources.mayGuess?.(FIRST_RECORD.text);
  const guessed = mayBeFirst ? [{ value: type === "string" ? "1" : 1, known: FIRST_RECORD }] : [];
  // A new file comes before one that another of our calls may need.
  const all = conduct === "reads" ? [...chosen.values(), ...paths] : [...paths, ...chosen.values()];
  return [...all, ...usual, ...guessed].filter(fits);
}
