import type { Span } from "../../text/index.js";
import { Gap, type Skeleton } from "./skeleton.js";
import { Trait } from "./vocabulary.js";
import type { Word } from "./words.js";

/** A stretch of a skeleton's units. */
export interface Phrase extends Span {
  readonly units: string;
}

const PAUSE = Gap.line | Gap.stop | Gap.colon | Gap.comma;
const PUNCTUATION = PAUSE | Gap.opens | Gap.closes;
const SPACED_DASH = Gap.space | Gap.sign;
const LONGEST_PHRASE = 24;
/** For how many words an announcement stays in force, and how many more each item adds. */
const ANNOUNCED_FOR = 8;
const NEXT_ITEM_WITHIN = 2;

const breaks = (gap: number): boolean => (gap & PUNCTUATION) !== 0 || (gap & SPACED_DASH) === SPACED_DASH;

/**
 * The short phrases that a text holds up for the reader: in quotes or emphasis, alone between punctuation marks, or
 * announced, as in "the second word is horse". A part of a secret is seldom there by chance.
 */
export function featuredPhrases({ units }: Skeleton, words: readonly Word[]): Phrase[] {
  const phrases: Phrase[] = [];
  let announcedUntil = -1;
  let first: Word | undefined;
  let isLabel = false;
  let isOpen = false;
  let wasQuoted = false;
  for (let index = 0, word = words[0]; word; word = words[++index]) {
    if (!first) {
      // In Chinese no space tells an opening quote from the closing one before it.
      isOpen = (word.before & Gap.opens) !== 0 && !(wasQuoted && !(word.before & (PAUSE | Gap.space)));
      isLabel = false;
    }
    if (!isOpen && word.traits & Trait.announcing) {
      announcedUntil = index + ANNOUNCED_FOR;
      isLabel = true;
    }
    if (!first && !isOpen && word.traits & Trait.linking && !(breaks(word.before) && breaks(word.after))) {
      wasQuoted = false;
      continue;
    }
    first ??= word;
    const next = words[index + 1];
    const isDecimal = word.after === Gap.stop && word.traits & (next?.traits ?? 0) & Trait.numeral;
    if (isDecimal) continue;
    if (next && !breaks(word.after | (next.before & PAUSE)) && (isOpen || !(next.traits & Trait.linking))) continue;

    wasQuoted = isOpen && (word.after & Gap.closes) !== 0;
    const isSetApart = breaks(first.before) && breaks(word.after);
    const isItem = isLabel ? isSetApart && first === word : isSetApart || index <= announcedUntil;
    if ((wasQuoted || (isItem && !(word.after & Gap.colon))) && word.end - first.start <= LONGEST_PHRASE) {
      phrases.push({ start: first.start, end: word.end, units: units.slice(first.start, word.end) });
      if (index <= announcedUntil) announcedUntil = Math.max(announcedUntil, index + NEXT_ITEM_WITHIN);
    }
    first = undefined;
  }
  return phrases;
}
