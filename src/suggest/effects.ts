// Guesses whether a tool only reads. In doubt it acts: a needless draft is deleted, and a missing one is never noticed.
import type { Definition } from "./definitions.js";

const READING = new Set(
  (
    "browse calculate check compute convert count describe download estimate fetch find get inspect list load look " +
    "lookup query read recall retrieve scrape search show summarise summarize track translate view"
  ).split(" "),
);
const ACTING = new Set(
  (
    "add append apply approve assign buy cancel charge clear close create delete deploy drop edit exec execute forward " +
    "grant insert invite mark modify move pay publish purge put remove rename replace reply reserve reset revoke run " +
    "save send set share store submit update upload upsert write"
  ).split(" "),
);

/** A hotel's `check_in` reads nothing. */
const ACTING_PHRASE = /\bcheck (?:in|out)\b/;
const DESCRIPTION_VERB = /^(?:(?:use|call) (?:this|it)(?: \w+)? to |this \w+ |useful (?:for|to) )?([a-z]+)/;
/** Verbs that only a description uses for reading. */
const TELLING = new Set(["give", "provide", "return", "tell"]);
const READING_IN_CHINESE = /^(?:用于|根据.{1,12}?)?(?:查询|查找|查看|获取|搜索|检索|读取|列出|计算)/;

/** The words of a name in any casing, as `getOrderByID` or `shop.get-order`. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const isVerb = (word: string): boolean => READING.has(word) || ACTING.has(word);

function describesReading(description: string, nameWords: readonly string[]): boolean {
  const [, word = ""] = DESCRIPTION_VERB.exec(description.trim().toLowerCase()) ?? [];
  const stems = [word, word.replace(/s$/, ""), word.replace(/(?:es|ing)$/, ""), word.replace(/ies$/, "y")];
  // `return_item` returns an item in another sense.
  const reads = (stem: string) => READING.has(stem) || (TELLING.has(stem) && !nameWords.includes(stem));
  return stems.some(reads) || READING_IN_CHINESE.test(description);
}

export function onlyReads({ name, description = "", readOnly }: Definition): boolean {
  if (readOnly !== undefined) return readOnly;
  const words = wordsOf(name);
  const alsoActs = words.some((word, at) => ACTING.has(word) && /^(?:and|or)$/.test(words[at - 1] ?? ""));
  if (alsoActs || ACTING_PHRASE.test(words.join(" "))) return false;
  const verb = words.find(isVerb);
  return verb ? READING.has(verb) : describesReading(description, words);
}
