import { distance } from "fastest-levenshtein";

const SHORTEST_TYPO = 5;

const sortedLetters = (word: string): string => [...word].sort().join("");

function isTypoOf(word: string, right: string): boolean {
  // "ignored" and "forgets" are other words, not slips.
  if (Math.abs(word.length - right.length) > 1 || word === `${right}s` || word === `${right}d`) return false;
  if (distance(word, right) === 1) return true;
  return word.length === right.length && sortedLetters(word) === sortedLetters(right);
}

/** Gives the keyword that a word misses by one letter, or has the letters of, provided that both start alike. */
export function createSpellChecker(keywords: readonly string[]): (word: string) => string | undefined {
  const byInitial = new Map<string, string[]>();
  for (const keyword of keywords) {
    const initial = keyword.charAt(0);
    byInitial.set(initial, [...(byInitial.get(initial) ?? []), keyword]);
  }
  return (word) =>
    word.length < SHORTEST_TYPO ? undefined : byInitial.get(word.charAt(0))?.find((right) => isTypoOf(word, right));
}
