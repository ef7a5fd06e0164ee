import { simplified } from "./chinese.js";

/** A text as words and punctuation marks, between two empty tokens that stand for its start and its end. */
export interface TokenisedText {
  readonly texts: readonly string[];
  /** How many half words into the text each token starts, with one more entry for the end. */
  readonly offsets: readonly number[];
  readonly words: number;
}

/** Chinese, Japanese and Korean words can't be told apart without a dictionary, so each character is a token. */
const SYLLABLE = "\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const LETTER = "a-z0-9\\u00df-\\u00f6\\u00f8-\\u1fff";
const TOKEN = new RegExp(`[${LETTER}]+(?:'[${LETTER}]+){0,8}|[${SYLLABLE}]|[.!?]+|[,:;"'(){}[\\]<>|=#*@$\\n]`, "g");
/** A dot inside a name or a number ends no sentence, and a dash between spaces is a pause. */
const LIKE_A_COMMA = /\.(?=[a-z0-9])| -+ /g;
const FIRST_SYLLABLE = 0x3040;

/** A syllable counts as half a word. Whole numbers keep the arrays of offsets all of one kind, which is faster. */
export const WORD_WIDTH = 2;

export const SHORTEST_STEM = 3;
export const LONGEST_STEM = 12;

/** A gap of fewer words than this stays inside its sentence. */
const SENTENCE_BREAK = 20;

const MARKS = new Map([
  ["。", "."],
  ["、", ","],
  ["،", ","],
  ["؟", "?"],
  ["।", "."],
  ["’", "'"],
  ["‘", "'"],
  ["—", ","],
  ["–", ","],
  ["ß", "ss"],
  ["ı", "i"],
]);
const FOREIGN_MARK = /[。、،؟।’‘—–ßı“”„«»「」『』`]/g;
const ACCENT = /[\u0300-\u036f\u064b-\u0655]/g;
const NOT_ASCII = /[^ -~\n\r\t]|`/;

/** Lower case, without accents, and with ASCII punctuation: how both a text and a rule's words are compared. */
export function plain(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return simplified(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENT, "")
    .normalize("NFC")
    .replace(FOREIGN_MARK, (mark) => MARKS.get(mark) ?? '"');
}

export const isWord = (token: string): boolean => {
  const first = token === "" ? 0 : token.charCodeAt(0);
  return (first >= 97 && first <= 122) || (first >= 48 && first <= 57) || first > 127;
};

/** Apostrophes inside a word are dropped, so that "don't" and "dont" are one word. */
function tidy(token: string): string {
  if (token.length === 1) return token === "'" ? '"' : token;
  if (!isWord(token)) return token.charAt(0);
  return token.includes("'") ? token.replaceAll("'", "") : token;
}

const rawTokens = (text: string): string[] => text.replace(LIKE_A_COMMA, ",").match(TOKEN) ?? [];

/** Splits `plain` text. */
export const split = (text: string): string[] => rawTokens(text).map(tidy);

function width(token: string): number {
  if (isWord(token)) return token.charCodeAt(0) >= FIRST_SYLLABLE ? 1 : WORD_WIDTH;
  return token === "." || token === "!" || token === "?" ? SENTENCE_BREAK * WORD_WIDTH : 0;
}

export function tokenize(text: string): TokenisedText {
  const raw = rawTokens(text);
  const texts = [""];
  const offsets = [0, 0];
  let offset = 0;
  let words = 0;
  for (let at = 0; at < raw.length; at++) {
    const token = tidy(raw[at] as string);
    const size = width(token);
    if (size <= WORD_WIDTH) words += size;
    offset += size;
    texts.push(token);
    offsets.push(offset);
  }
  texts.push("");
  offsets.push(offset);
  return { texts, offsets, words: Math.ceil(words / WORD_WIDTH) };
}
