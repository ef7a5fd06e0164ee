// Reads changed lines as rows and columns, so that a new balance stands apart from a new time in the same row.
import type { StateChange } from "../../domain/effects.js";
import { openingsOf, type RowFacts, Sighting, wordsOf } from "../effects/sighting.js";
import { gistOf } from "../proxy/credit.js";

const FIELD = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s,|;(){}=]+/g;
/** The path that `linesOf` gives a part of JSON. */
const JSON_PATH = /^[^\s:]*(?:\[\]|\.)[^\s:]*(?=: )/;
const WITH_DIGIT = /[\w:+-]*\d[\w:+-]*/g;
/** As in `INSERT INTO orders`. */
const TABLE_WORDS = 3;
const LONGEST_READ = 20_000;
const MOST_COMPARED = 200;
const CLOCK_TIME = /^\W?(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:Z|[+-][\d:]+)?\W?$/;
const UNIX_TIME = /^\W?(\d{10})(?:\d{3}|\.\d+)?\W?$/;
const LONGEST_TICK_S = 90;

interface Row {
  readonly line: string;
  /** How the line starts, which is the same for all rows of a table. */
  readonly table: string;
  /** The line after that. */
  readonly rest: string;
  readonly fields: readonly string[];
}

function rowOf(line: string, openings: readonly string[]): Row {
  const read = line.slice(0, LONGEST_READ);
  const fields = read.match(FIELD) ?? [];
  const [path] = JSON_PATH.exec(read) ?? [];
  if (path) return { line, fields, table: path.replace(WITH_DIGIT, "#"), rest: line.slice(path.length) };
  const plain = read.replace(WITH_DIGIT, "").replace(/(?<=^INSERT INTO )["'`]/, "");
  const words = wordsOf(plain);
  // A plain log has the user's words where a table's name would be.
  const isQuote = (at: number) => openings.some((each) => gistOf(words.slice(at, at + 24).join("")).startsWith(each));
  const name = wordsOf(plain.split(/[({"'`:|,=\t]/, 1)[0] ?? "").slice(0, TABLE_WORDS);
  const end = name.findIndex((_, at) => isQuote(at));
  const rest = /^INSERT INTO /i.test(line) ? line.slice(line.indexOf("(") + 1) : line;
  return { line, fields, table: name.slice(0, end < 0 ? undefined : end).join(" "), rest };
}

const sameFields = (one: Row, other: Row): number =>
  one.fields.filter((field, at) => field === other.fields[at]).length;

/** In seconds. Only a field that holds a time and nothing else has one. */
function timeIn(field: string): number {
  const [, day, hours, minutes, seconds = 0] = CLOCK_TIME.exec(field) ?? [];
  if (hours) return (day ? Date.parse(day) / 1000 : 0) + 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds);
  return Number(UNIX_TIME.exec(field)?.[1]);
}

function isTick(before: string, after: string): boolean {
  const step = timeIn(after) - timeIn(before);
  // Any long number looks like a Unix time.
  const isTime = CLOCK_TIME.test(after) || Math.abs(timeIn(after) - Date.now() / 1000) < 2 * LONGEST_TICK_S;
  return isTime && step > 0 && step <= LONGEST_TICK_S;
}

/** `texts` are what was said in the meantime. */
export function sightingsOf({ added, removed }: StateChange, texts: readonly string[]): Sighting[] {
  const openings = texts.flatMap((text) => openingsOf(text.replace(WITH_DIGIT, "")));
  const spoken = new Set(texts.flatMap(wordsOf));
  function factsOf(text: string): RowFacts {
    const words = wordsOf(text.slice(0, LONGEST_READ).replace(WITH_DIGIT, ""));
    return { words, ownWords: words.filter((word) => !spoken.has(word)) };
  }
  const gone = new Map<string, Row[]>();
  for (const row of removed.map((line) => rowOf(line, openings))) {
    if (!gone.get(row.table)?.push(row)) gone.set(row.table, [row]);
  }

  function takeFormer(row: Row): Row | undefined {
    const rows = gone.get(row.table) ?? [];
    const likeness = rows.slice(0, MOST_COMPARED).map((each) => sameFields(each, row));
    return rows.splice(likeness.indexOf(Math.max(...likeness)), 1)[0];
  }

  const changes = added.flatMap((after) => {
    const row = rowOf(after, openings);
    const { table, fields, rest } = row;
    const former = takeFormer(row);
    const effect = { kind: "state", before: former?.line, after } as const;
    const columns = former?.fields.length === fields.length ? fields.map((each, at) => each !== former.fields[at]) : [];
    const asLine = (how: string) =>
      new Sighting(
        effect,
        table,
        `${table} ${how} ${after.slice(0, LONGEST_READ).replace(FIELD, "").split(/[|\t]/).length}`,
        rest,
        factsOf(after),
      );
    if (!columns.includes(true)) return asLine(former ? "changed" : "added");
    const facts = { ...factsOf(fields.filter((_, at) => !columns[at]).join(" ")), whole: asLine("added") };
    return fields.flatMap((field, at) => {
      if (!columns[at]) return [];
      const own = { ...facts, isTick: isTick(former?.fields[at] ?? "", field) };
      return new Sighting(effect, table, `${table} column ${at} of ${fields.length}`, field, own);
    });
  });
  const removals = [...gone.values()]
    .flat()
    .map(({ line, table, rest }) => new Sighting({ kind: "state", before: line }, table, `${table} removed`, rest));
  return [...changes, ...removals];
}
