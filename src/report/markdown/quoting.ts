import { codePoint, shortLine } from "../plain.js";
import { type Escaping, MAX_NAME, MAX_PROSE } from "../quoting.js";

/**
 * A code span is the only place where GitHub makes no mention, link, image, emoji or formula of a text:
 * backslashes and entities don't stop them all. Renderers lose count of long backtick runs, so those are split.
 */
function span(line: string): string {
  if (line.trim() === "") return '`""`';
  if (!line.includes("`")) return `\`${line}\``;
  const text = line.replace(/`{8}(?=`)/g, "$& ");
  const fence = "`".repeat(Math.max(...text.split(/[^`]+/).map((run) => run.length)) + 1);
  return `${fence} ${text} ${fence}`;
}

/** Letters and digits, with punctuation only where Markdown gives it no meaning. */
const ORDINARY_WORD = /^[("']*[\p{L}\p{N}]+(?:[-_'’，。、：；？！][\p{L}\p{N}]+)*[)"'.,;:?!。？！]*$/u;
/** A category, or a finding's detail. These need no look at each word, nor the slow compiling of ORDINARY_WORD. */
const ORDINARY_PHRASE = /^[a-z][a-z\d]*(?:(?:[-_ ]|, )[a-z\d]+)*$/i;
/** Ordinary to look at, yet linked: a commit, a ticket such as GH-26, the start of an address. */
const LINKABLE = /[\da-f]{7}|[a-z]-\d|www\./i;

/** The punctuation that follows a name in a sentence is no part of the name. */
function spanInSentence(text: string): string {
  const name = text.replace(text.includes("(") ? /(?<=.)[.,;:]$/ : /(?<=.)\)?[.,;:]?$/, "");
  return span(name) + text.slice(name.length);
}

/** Ordinary words stay as they are, so that a message reads as a sentence; each run of others is one code span. */
function prose(text: string): string {
  const line = shortLine(text, MAX_PROSE);
  if (ORDINARY_PHRASE.test(line) && !LINKABLE.test(line)) return line;
  const runs: { ordinary: boolean; words: string[] }[] = [];
  for (const word of line.split(" ").filter(Boolean)) {
    const opensList = runs.length === 0 && /^\d+[.)]$/.test(word);
    const ordinary = ORDINARY_WORD.test(word) && !LINKABLE.test(word) && !opensList;
    const last = runs.at(-1);
    if (last?.ordinary === ordinary) last.words.push(word);
    else runs.push({ ordinary, words: [word] });
  }
  if (runs.length === 0) return span("");
  return runs.map(({ ordinary, words }) => (ordinary ? words.join(" ") : spanInSentence(words.join(" ")))).join(" ");
}

export const code = (text: string, max = MAX_NAME): string => span(shortLine(text, max));

export const MARKDOWN: Escaping = { name: (text) => code(text), prose, speech: (text) => code(text, MAX_PROSE) };

/** A pipe ends a cell even in a code span. Renderers disagree on one after a backslash, so that one is named. */
const cell = (markdown: string): string =>
  markdown.includes("|") ? markdown.replace(/(?<=\\)\|/g, codePoint).replaceAll("|", "\\|") : markdown;

export const tableRow = (cells: readonly string[]): string => `| ${cells.map(cell).join(" | ")} |\n`;

export const tableHead = (titles: readonly string[]): string => `${tableRow(titles)}|${"---|".repeat(titles.length)}\n`;
