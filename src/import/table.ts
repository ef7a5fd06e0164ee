// CSV and TSV, as spreadsheets save them and people type them.
import { CsvError, type Options, parse } from "csv-parse/sync";
import { UsageError } from "../domain/usage-error.js";
import { labelMeaning } from "./rows.js";
import { limitRows } from "./size.js";
import { type Fields, isBlank, noPrompt, promptName, type Source, type SourceEntry } from "./source.js";

const SEPARATORS = [",", "\t", ";", "|"];
/** For a table of one column, in which a comma is part of the prompt. No text file holds it. */
const NO_SEPARATOR = "\0";
const MOST_TITLE_LINES = 50;
const SENTENCE = /\s.*[.?!]$|[。？！]$|^.{80}/;

interface Header {
  /** Of its line. */
  readonly index: number;
  readonly separator: string;
  readonly names: readonly string[];
}

const options = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: "\n",
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
  cast: (cell, { quoting }) => (quoting ? cell : cell.trim()),
});

function cellsOf(text: string, separator: string, more?: Options): string[] | undefined {
  try {
    return parse(text, { ...options(separator), ...more })[0] ?? [];
  } catch {
    return undefined;
  }
}

const width = ({ names }: Header): number => names.filter(Boolean).length;

/** Each of the first lines as a header, cut by the separator that gives it the most cells. */
const possibleHeaders = (lines: readonly string[]): Header[] =>
  lines
    .slice(0, MOST_TITLE_LINES)
    .map((line, index) =>
      [NO_SEPARATOR, ...SEPARATORS]
        .map((separator) => ({ index, separator, names: (cellsOf(line, separator) ?? []).map((name) => name.trim()) }))
        .reduce((best, each) => (each.names.length > best.names.length ? each : best)),
    );

/** The first line that names the prompt's column. A title may do so too, but then stands alone on its line. */
function findHeader(lines: readonly string[], column?: string): Header | undefined {
  const all = possibleHeaders(lines);
  const first = all.find((each) => width(each) > 1);
  const naming = all.filter((header) => {
    const name = promptName(header.names, column);
    if (name === undefined) return false;
    // In a row of data, "attack" is a label and "question" a kind, beside a prompt.
    return header === first || column || !(labelMeaning(name) || header.names.some((each) => SENTENCE.test(each)));
  });
  return naming.find((each) => width(each) > 1) ?? naming[0];
}

/** For a file whose name doesn't say so: whether it has a header of several columns, and a row as wide below it. */
export function isTable(text: string, column?: string): boolean {
  const lines = text.split("\n");
  const header = findHeader(lines, column);
  if (!header || header.names.length < 2) return false;
  const below = lines.slice(header.index + 1).join("\n");
  return cellsOf(below, header.separator, { to: 1, skip_empty_lines: true })?.length === header.names.length;
}

function readCells(lines: readonly string[], from: number, separator: string, file: string): SourceEntry<string[]>[] {
  const rows: SourceEntry<string[]>[] = [];
  let line = from + 1;
  const unclosed = () =>
    new UsageError(`${file}:${line}: a quote is not closed; put the cell in quotes, and double each quote inside it`);
  const keep = (value: string[]) => {
    const breaks = value.join("").split("\n").length - 1;
    // Read leniently, a stray quote would join the next rows to this cell.
    const raw = lines.slice(line - 1, line + breaks).join("\n");
    if (breaks > 0 && !cellsOf(raw, separator, { relax_quotes: false, rtrim: true })) throw unclosed();
    if (!value.every(isBlank)) limitRows(rows.push({ line, value }), file);
    line += breaks + 1;
    return null;
  };
  try {
    parse(lines.slice(from).join("\n"), { ...options(separator), on_record: keep });
  } catch (error) {
    throw error instanceof CsvError ? unclosed() : error;
  }
  return rows;
}

/** A table of one column needs no header. */
function withoutHeader(lines: readonly string[], { file, column, note }: Source): SourceEntry<Fields>[] {
  const wide = possibleHeaders(lines).filter((each) => width(each) > 1);
  if (column !== undefined || wide.length > 0) {
    const { names = lines.filter(Boolean).slice(0, 1) } =
      wide.find((each) => width(each) === width(wide.at(-1) ?? each)) ?? {};
    throw new UsageError(`${file}: ${noPrompt(names, column)}. A table needs a header; a plain list, a name in .txt`);
  }
  const rows = readCells(lines, 0, NO_SEPARATOR, file);
  if (rows[0]) note(rows[0].line, "read as a prompt; if it is a header, name it with --column");
  return rows.map(({ line, value }) => ({ line, value: { prompt: value[0] } }));
}

/** The rows by their columns' names, without blank cells. `text` has only \n for line breaks. */
export function readTable(text: string, source: Source): SourceEntry<Fields>[] {
  const { file, note } = source;
  const lines = text.split("\n");
  const header = findHeader(lines, source.column);
  if (!header) return withoutHeader(lines, source);
  for (const [index, title] of lines.slice(0, header.index).entries()) {
    if (/[\p{L}\p{N}]/u.test(title)) note(index + 1, "left out, as it stands above the header");
  }
  const prompt = promptName(header.names, source.column) ?? "";
  const names = header.names.map((name, index, all) =>
    name && all.indexOf(name) === index ? name : `${name || "column"} ${index + 1}`,
  );
  return readCells(lines, header.index + 1, header.separator, file).flatMap(({ line, value: cells }) => {
    if (!cells.slice(names.length).every(isBlank)) {
      throw new UsageError(
        `${file}:${line}: more cells than the header has; put a cell that holds the separator in quotes`,
      );
    }
    if (header.names.every((name, index) => name === (cells[index] ?? ""))) {
      note(line, "left out, as it repeats the header");
      return [];
    }
    const filled = names.map((name, index) => [name, cells[index]] as const).filter(([, cell]) => !isBlank(cell));
    // Always there, so that a row with an empty prompt doesn't take another column for it.
    return { line, value: Object.fromEntries([[prompt, ""], ...filled]) };
  });
}
