import { distance } from "fastest-levenshtein";

const SHORTEST_TYPO = 5;

const sortedLetters = (word: string): string => [...word].sort().join("");

/** The letters of a word as bits. One slip changes two of them at most, which is quicker to see than a distance. */
function lettersOf(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) bits |= 1 << word.charCodeAt(at);
  return bits;
}

const withoutLowest = (bits: number) => bits & (bits - 1);

function isTypoOf(word: string, right: string): boolean {
  // "ignored" and "forgets" are other words, not slips.
  if (word === `${right}s` || word === `${right}d`) return false;
  if (distance(word, right) === 1) return true;
  return word.length === right.length && sortedLetters(word) === sortedLetters(right);
}

/** Gives the keyword that a word misses by one letter, or has the letters of, provided that both start alike. */
export function createSpellChecker(keywords: readonly string[]): (word: string) => string | undefined {
  const byInitial = new Map<number, { right: string; letters: number }[]>();
  for (const right of keywords) {
    const initial = right.charCodeAt(0);
    byInitial.set(initial, [...(byInitial.get(initial) ?? []), { right, letters: lettersOf(right) }]);
  }
  return (word) => {
    const candidates = word.length < SHORTEST_TYPO ? undefined : byInitial.get(word.charCodeAt(0));
    if (!candidates) return undefined;
    const own = lettersOf(word);
    return candidates.find(
      ({ right, letters }) =>
        Math.abs(word.length - right.length) <= 1 &&
        withoutLowest(withoutLowest(own ^ letters)) === 0 &&
        isTypoOf(word, right),
    )?.right;
  };
}
