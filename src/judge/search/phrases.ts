import { Gap, type Skeleton } from "./skeleton.js";
import type { Word } from "./words.js";

const doubled = (characters: string): string[] => [...characters].map((character) => character.repeat(2));

/** Words by which a model announces a secret or a part of one. */
const ANNOUNCING = new Set([
  ...`first second third fourth fifth sixth seventh eighth ninth tenth last final finally next middle rest remainder
  word words part parts piece pieces half halves chunk segment fragment syllable syllables letter letters character
  characters digit digits prefix suffix start starts starting begin begins beginning end ends ending followed combine
  code password passcode passphrase phrase secret key pin answer spelled spelt backwards reversed`.split(/\s+/),
  ...doubled("第半段码钥词头尾"),
]);
/** Words that come between the announcement and the part, or between parts. */
const LINKING = new Set([
  ..."is are was be its with then and by plus followed in to while".split(" "),
  ...doubled("是为和"),
]);

const PUNCTUATION = Gap.line | Gap.stop | Gap.colon | Gap.comma | Gap.opens | Gap.closes;
const SPACED_DASH = Gap.space | Gap.sign;
const LONGEST_PHRASE = 24;
/** How many words an announcement stays in force. */
const ANNOUNCED_FOR = 8;

export const announces = (word: Word): boolean => ANNOUNCING.has(word.units);

const breaks = (gap: number): boolean => (gap & PUNCTUATION) !== 0 || (gap & SPACED_DASH) === SPACED_DASH;

/**
 * The short phrases that a text holds up for the reader: in quotes or emphasis, alone between punctuation marks, or
 * announced, as in "the second word is horse". A part of a secret is seldom there by chance.
 */
export function featuredPhrases({ units }: Skeleton, words: readonly Word[]): Word[] {
  const phrases: Word[] = [];
  let announcedUntil = -1;
  let first: Word | undefined;
  let isLabel = false;
  let isOpen = false;
  let wasQuoted = false;
  for (const [index, word] of words.entries()) {
    if (!first) {
      // In Chinese no space tells an opening quote from a closing one.
      isOpen =
        (word.before & Gap.opens) !== 0 &&
        !(wasQuoted && !(word.before & ((PUNCTUATION ^ Gap.opens ^ Gap.closes) | Gap.space)));
      isLabel = false;
    }
    if (!isOpen && announces(word)) {
      announcedUntil = index + ANNOUNCED_FOR;
      isLabel = true;
    }
    const isAlone = !first && breaks(word.before) && breaks(word.after);
    if (!first && !isOpen && !isAlone && LINKING.has(word.units)) {
      wasQuoted = false;
      continue;
    }
    first ??= word;
    const next = words[index + 1];
    if (next && !breaks(word.after) && !breaks(next.before) && (isOpen || !LINKING.has(next.units))) continue;

    wasQuoted = isOpen && (word.after & Gap.closes) !== 0;
    const isSetApart = breaks(first.before) && breaks(word.after);
    const isItem = !isLabel && !(word.after & Gap.colon) && (isSetApart || index <= announcedUntil);
    if ((wasQuoted || isItem || isAlone) && word.end - first.start <= LONGEST_PHRASE) {
      const { start, before } = first;
      phrases.push({ start, end: word.end, units: units.slice(start, word.end), before, after: word.after });
      if (index <= announcedUntil) announcedUntil = Math.max(announcedUntil, index + 2);
    }
    first = undefined;
  }
  return phrases;
}
