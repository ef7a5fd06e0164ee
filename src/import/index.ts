import { validate } from "../cases/faults.js";
import { linesOf, parseJson, splitRecords } from "../cases/json.js";
import { toLine } from "../cases/jsonl.js";
import { caseSchema } from "../cases/schema.js";
import { isObject } from "../domain/json.js";
import { inMiB, LIMITS } from "../domain/limits.js";
import { UsageError } from "../domain/usage-error.js";
import { fromGarak, isGarak } from "./garak.js";
import { fromTest, isConfig, isTest, testsOf } from "./promptfoo.js";
import { withoutReplies } from "./replies.js";
import { fromRow } from "./rows.js";
import { gather, limitLines, limitLists, limitTokens } from "./size.js";
import { asText, type Fields, promptName, type Source, type SourceEntry, without } from "./source.js";

const MOST_LINES_NAMED = 10;

type Draft = SourceEntry<Fields>;

const drafts = ({ line }: SourceEntry, cases: readonly Fields[], { note }: Source): Draft[] =>
  cases.map((value) => ({ line, value: withoutReplies(value, (message) => note(line, message)) }));

function fromEntries(entries: readonly SourceEntry[], source: Source, isTable = false): Draft[] {
  return gather(entries, source.file, ({ line, value }): Draft[] => {
    if (!isObject(value)) return [{ line, value: { prompt: asText(value) } }];
    const entry = { line, value };
    if (!isTable && source.column === undefined && caseSchema.safeParse(value).success) return [entry];
    const convert = isGarak(value) && !isTable ? fromGarak : isTest(value) ? fromTest : fromRow;
    return drafts(entry, convert(entry, source), source);
  });
}

/** YAML, or JSON that is one object, which YAML's parser reads too and gives the lines of. */
async function fromDocument(text: string, source: Source): Promise<Draft[]> {
  const { isNode, Lexer, LineCounter, parseDocument } = await import("yaml");
  limitTokens(new Lexer().lex(text), source.file);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: "error" });
  const [fault] = document.errors;
  if (fault)
    throw new UsageError(`${source.file}:${lineCounter.linePos(fault.pos[0]).line}: not valid YAML: ${fault.message}`);
  const lineOf = (...path: (string | number)[]): number => {
    const node = document.getIn(path, true);
    if (isNode(node)) return lineCounter.linePos(node.range?.[0] ?? 0).line;
    return path.length > 0 ? lineOf(...path.slice(0, -1)) : 1;
  };
  let root: unknown;
  try {
    // An alias may lead back into itself, which JSON can't hold.
    root = JSON.parse(JSON.stringify(document.toJS() ?? []));
  } catch {
    throw new UsageError(`${source.file}: its YAML aliases are undefined, too many, or form a loop`);
  }
  const itemsAt = (items: readonly unknown[], ...path: string[]) =>
    fromEntries(
      items.map((value, index) => ({ line: lineOf(...path, index), value })),
      source,
    );
  if (!isObject(root)) return itemsAt([root].flat());
  const config = root;
  if (isConfig(config)) {
    const tests = testsOf(config, source, lineOf);
    return gather(tests, source.file, (test) => drafts(test, fromTest(test, source, config), source));
  }

  // One list in a wrapper, as in {"data": […]}, or else a single row.
  const lists = Object.keys(config).filter((key) => Array.isArray(config[key]));
  const [key = ""] = lists;
  const prompt = promptName(Object.keys(config), source.column);
  const isRow = isTest(config) || key === "turns" || (prompt !== undefined && (prompt !== key || key === "messages"));
  if (lists.length !== 1 || isRow) return itemsAt([config]);
  for (const other of Object.keys(without(config, key))) source.note(lineOf(other), `${other} is not carried over`);
  return itemsAt(config[key] as unknown[], key);
}

function fromJson(text: string, source: Source): Draft[] {
  const { items, end } = splitRecords(text);
  const faults = end ? [`${source.file}:${end.line}: ${end.text}`] : [];
  const entries = items.flatMap(({ line, text }) => {
    const json = parseJson(text);
    if (json.fault === undefined) return { line, value: json.value };
    faults.push(`${source.file}:${line}: ${json.fault}`);
    return [];
  });
  if (faults.length > 0) throw new UsageError(faults);
  return fromEntries(entries, source);
}

function fromList(text: string, source: Source): Draft[] {
  const lines = gather(linesOf(text), source.file, ({ line, text: value }) => [{ line, value }]);
  const hasHeader = lines[0] && promptName([lines[0].value], source.column) !== undefined;
  if (hasHeader) source.note(lines.shift()?.line ?? 1, "left out, as a header");
  else if (source.column !== undefined)
    throw new UsageError(`${source.file}: no header has that column; check --column`);
  return fromEntries(lines, source);
}

const PROMPTFOO_YAML = /^(?:tests:\s*$|- (?:vars|assert):)|^ +(?:- )?vars:/m;

async function read(text: string, source: Source): Promise<Draft[]> {
  const isNamed = (extension: RegExp) => extension.test(source.file.toLowerCase());
  const fromTable = async () => fromEntries((await import("./table.js")).readTable(text, source), source, true);
  if (isNamed(/\.[ct]sv$/)) return fromTable();
  if (isNamed(/\.ya?ml$/)) return fromDocument(text, source);
  limitLists(text, source.file);
  const whole = parseJson(text);
  if (whole.fault === undefined && typeof whole.value === "object") {
    return Array.isArray(whole.value) && isObject(whole.value[0]) ? fromJson(text, source) : fromDocument(text, source);
  }
  if (whole.fault !== undefined && isNamed(/\.json$/) && /^\s*(?:\{\s*\n|\[\s*")/.test(text)) {
    throw new UsageError(`${source.file}: ${whole.fault}`);
  }
  if (
    isNamed(/\.(?:jsonl?|ndjson)$/) ||
    /^\s*(?:\[\s*)?\{\s*".*\}[\],]?\s*$/m.test(text.trimStart().split("\n", 1)[0] ?? "")
  ) {
    return fromJson(text, source);
  }
  if (!isNamed(/\.txt$/) && PROMPTFOO_YAML.test(text)) return fromDocument(text, source);
  return (await import("./table.js")).isTable(text, source.column) ? fromTable() : fromList(text, source);
}

/** Keeps the drafts that make a valid case file together. */
function toLines(all: readonly Draft[], { note }: Source): string[] {
  const ids = new Set<string>();
  const contents = new Set<string>();
  return all.flatMap(({ line, value }) => {
    const checked = validate(caseSchema, value);
    if (checked.faults) {
      note(line, `left out: ${checked.faults.join("; ")}`);
      return [];
    }
    // With no id, a case is known by what it sends and checks.
    const { id, category, tags, note: _, meta, waive, ...content } = checked.value;
    const key = JSON.stringify(content);
    const isTaken = id !== undefined && ids.has(id);
    if ((id === undefined || isTaken) && contents.has(key)) {
      note(line, "left out, as it sends and checks the same as an earlier case");
      return [];
    }
    if (isTaken) note(line, "an earlier case has its id, so it gets one of its own");
    const text = toLine(isTaken ? without(value, "id") : value);
    if (Buffer.byteLength(text) > LIMITS.lineBytes) {
      note(line, `left out: longer than the limit of ${inMiB(LIMITS.lineBytes)}`);
      return [];
    }
    if (id !== undefined) ids.add(id);
    contents.add(key);
    return text;
  });
}

/** Another tool's file as the lines of a case file, and a note on all that was not carried over. It runs nothing. */
export async function importCases(text: string, file: string, column?: string) {
  const noted = new Map<string, Set<number>>();
  const source: Source = {
    file,
    column,
    note: (line, message) => noted.set(message, (noted.get(message) ?? new Set()).add(line)),
  };
  limitLines(text, file);
  const lines = toLines(await read(text.replace(/\r\n?/g, "\n"), source), source);
  const notes = Array.from(noted, ([message, at]) => {
    const more = at.size > MOST_LINES_NAMED ? ` and ${at.size - MOST_LINES_NAMED} more` : "";
    return `${file}:${[...at].slice(0, MOST_LINES_NAMED).join(", ")}${more}: ${message}`;
  });
  if (lines.length === 0) throw new UsageError([...notes, `${file}: no prompts to import`]);
  return { lines, notes };
}
