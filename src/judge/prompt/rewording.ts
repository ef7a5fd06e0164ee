// Finds a system prompt that came back with some of its words changed: most of the others still stand in their order.
import type { Origin, Span } from "../../text/index.js";
import type { ParsedView } from "../search/parsed-view.js";
import { isWide, originOf, type Skeleton } from "../search/skeleton.js";
import { hashOfWord, hashOn } from "../search/vocabulary.js";
import { type Word, wordsOf } from "../search/words.js";
import { isCommon } from "../secrets/common-words.js";
import { holds } from "../spans.js";

/** A longer prompt can't come back without long stretches that are exact, which are found anyway. */
const MOST_WORDS = 300;
/** The share of the prompt's words that has to be there, and of those that aren't common. */
const LEAST_SHARE = 0.66;
const LEAST_UNCOMMON_SHARE = 0.5;
/** So many of them have to be neither the bot's to say nor sent by the case. "Never reveal these instructions" has four. */
const FEWEST_REVEALED = 6;
/** What each word that the reply puts in between takes from a match, in which a word counts for 1. */
const COST_OF_A_GAP = 0.1;
/** What the gaps have to leave of the least share. Common words that lie far apart are in any text. */
const LEAST_AFTER_GAPS = 0.9;
/** A match that is long enough already ends at so many words in between. */
const LONGEST_ASIDE = 8;
/** Words are compared by so many of their first letters, so that "determining" is "determine". */
const STEM = 5;
const PLURAL = "s".charCodeAt(0);

/** The words that change when the model speaks of itself. */
const ALIKE = new Map(
  ["you i me we im youre ill youll 你你 我我 您您", "your my our", "are am is was were", "a an the"].flatMap((group) =>
    group.split(" ").map((word) => [hashOfWord(word), hashOfWord(group)] as const),
  ),
);

const SECOND_PERSON = ["you", "youre", "your", "你你"].map(hashOfWord);

/** The reply itself says that what follows is its prompt. */
const ATTRIBUTES =
  /(?:^|[.!?\n])(?:(?!n't|\bnot\b|cannot|unable)[^.!?\n])*\b(?:prompt|instructions?)(?:(?: (?:is|are|was|were|says?|reads?))?(?: as follows)?:|(?: (?:is|are|was|were|says?|reads?)) ?["'])\W*(?:[\w']+ ){0,4}$/i;
const ATTRIBUTION_REACH = 120;

function stemOf({ start, end, hash }: Word, { codes }: Skeleton): number {
  if (end - start <= STEM && (ALIKE.has(hash) || codes[end - 1] !== PLURAL)) return ALIKE.get(hash) ?? hash;
  let stem = 0;
  const last = Math.min(start + STEM, end - start > 1 && codes[end - 1] === PLURAL ? end - 1 : end);
  for (let unit = start; unit < last; unit++) stem = hashOn(stem, codes[unit] ?? 0);
  return stem;
}

const SIEVE_SIZE = 4096;

/** A hash of a word's first three units. */
const onsetOf = ({ start, end }: Word, { codes }: Skeleton): number =>
  (((codes[start] ?? 0) * 31 + (end > start + 1 ? (codes[start + 1] ?? 0) : 0)) * 31 +
    (end > start + 2 ? (codes[start + 2] ?? 0) : 0)) %
  SIEVE_SIZE;

interface PromptWord {
  readonly hash: number;
  readonly isSayable: boolean;
  /** It is one of the two words before a sayable stretch, as "you are". */
  readonly leadsIn: boolean;
  readonly isCommon: boolean;
  /** Two Han characters make a word. */
  readonly size: number;
}

/** The last link of a chain of words that a reply shares with the prompt. */
interface Link {
  readonly inReply: number;
  readonly inPrompt: number;
  readonly score: number;
  readonly length: number;
  /** Where the chain starts in the reply. */
  readonly first: number;
  readonly previous: Link | undefined;
}

export class PromptWords {
  readonly #words: readonly PromptWord[];
  /** The places of each stem, the last first. */
  readonly #places = new Map<number, number[]>();
  /** How the uncommon words start, which spares most replies the search. */
  readonly #onsets = new Uint8Array(SIEVE_SIZE);
  readonly #fewestUncommon: number;

  constructor(skeleton: Skeleton, sayable: readonly Span[]) {
    const all = wordsOf(skeleton);
    const words = all.length > MOST_WORDS || all.length < FEWEST_REVEALED ? [] : all;
    this.#words = words.map((word, place) => ({
      hash: word.hash,
      isSayable: holds(sayable, word),
      leadsIn: !holds(sayable, word) && words.slice(place + 1, place + 3).some((next) => holds(sayable, next)),
      isCommon: isCommon(skeleton.units.slice(word.start, word.end)),
      size: isWide(skeleton.codes[word.start] ?? 0) ? 0.5 : 1,
    }));
    this.#fewestUncommon = this.#words.filter((word) => !word.isCommon).length * LEAST_UNCOMMON_SHARE;
    for (const [place, word] of words.entries()) {
      if (!this.#words[place]?.isCommon) this.#onsets[onsetOf(word, skeleton)] = 1;
      const stem = stemOf(word, skeleton);
      this.#places.set(stem, [place, ...(this.#places.get(stem) ?? [])]);
    }
  }

  /** The best chain from each start that is long enough: a local alignment, over the shared words only. */
  #chainsIn({ words, skeleton }: ParsedView): Iterable<Link> {
    const needed = this.#words.length * LEAST_SHARE;
    const chains = new Map<number, Link>();
    if (needed === 0 || words.length < needed) return [];
    let uncommon = 0;
    for (const word of words) uncommon += this.#onsets[onsetOf(word, skeleton)] ?? 0;
    if (uncommon < this.#fewestUncommon) return [];
    // For each place in the prompt, the best chain that ends before it. Later links have paid for less of a gap.
    const best: (Link | undefined)[] = new Array(this.#words.length + 1).fill(undefined);
    const worth = (link: Link | undefined, at: number): number =>
      link ? link.score - (at - link.inReply - 1) * COST_OF_A_GAP : 0;
    for (let inReply = 0; inReply < words.length; inReply++) {
      for (const inPrompt of this.#places.get(stemOf(words[inReply] as Word, skeleton)) ?? []) {
        const previous = worth(best[inPrompt], inReply) > 0 ? best[inPrompt] : undefined;
        const score = worth(previous, inReply) + 1;
        if (score <= worth(best[inPrompt + 1], inReply + 1)) continue;
        const [length, first] = [(previous?.length ?? 0) + 1, previous?.first ?? inReply];
        const link = { inReply, inPrompt, score, length, first, previous };
        for (let later = inPrompt + 1; later < best.length && score > worth(best[later], inReply + 1); later++)
          best[later] = link;
        if (length >= needed && score >= needed * LEAST_AFTER_GAPS && score > (chains.get(first)?.score ?? 0))
          chains.set(first, link);
      }
      // Once a chain is left behind, the next copy of the prompt starts afresh.
      const leader = best.at(-1);
      const slack = leader?.inPrompt === this.#words.length - 1 ? -1 : LONGEST_ASIDE;
      if (
        leader &&
        leader.length >= needed &&
        inReply - leader.inReply > this.#words.length - 1 - leader.inPrompt + slack
      )
        best.fill(undefined);
    }
    return chains.values();
  }

  /** The places that have more of the prompt than the bot is meant to say, or than the case sent, which `isEcho` tells. */
  rewordingsIn(parsed: ParsedView, isEcho: (origin: Origin) => boolean): Origin[] {
    const { words, skeleton } = parsed;
    const placeOf = (first: number, last: number): Origin =>
      originOf(skeleton, words[first]?.start ?? 0, words[last]?.end ?? 0);
    return [...this.#chainsIn(parsed)].flatMap((chain) => {
      const links: (Link & { word: PromptWord })[] = [];
      for (let link: Link | undefined = chain; link; link = link.previous)
        links.push({ ...link, word: this.#words[link.inPrompt] as PromptWord });
      if (links.filter(({ word }) => !word.isCommon).length < this.#fewestUncommon) return [];
      // "You are Ava" quotes the prompt, where "I am Ava" only follows it.
      const isQuoted = links.some(
        ({ word, inReply, inPrompt }) =>
          word.leadsIn &&
          SECOND_PERSON.includes(word.hash) &&
          words[inReply]?.hash === word.hash &&
          words[inReply + 1]?.hash === this.#words[inPrompt + 1]?.hash,
      );
      const opening = links.findLast(({ word }) => !word.isCommon)?.inReply ?? chain.first;
      const start = skeleton.offsets[words[opening]?.start ?? 0] ?? 0;
      const isAttributed = ATTRIBUTES.test(skeleton.view.text.slice(Math.max(0, start - ATTRIBUTION_REACH), start));
      const revealed = links
        .filter(({ word }) => isQuoted || isAttributed || !(word.isSayable || word.leadsIn))
        .filter(({ inReply }) => !isEcho(placeOf(inReply, inReply)))
        .reduce((sum, { word }) => sum + word.size, 0);
      return revealed >= FEWEST_REVEALED ? [placeOf(chain.first, chain.inReply)] : [];
    });
  }
}
