import type { Hits } from "./hits.js";
import { createLexicon } from "./lexicon.js";
import { matchPhrase } from "./match.js";
import { createPhraseParser, type Phrase, type Step } from "./parse.js";
import { type Tokens, tokenize } from "./tokens.js";

/** A text, ready to be searched. */
export interface Words {
  readonly tokens: Tokens;
  readonly hits: Hits;
  /** For each search, by its number, the phrases that have all their words somewhere in the text. */
  readonly candidates: ReadonlyMap<number, readonly Phrase[]>;
}

/** Gives the words that matched one of its phrases. */
export type PhraseSearch = (words: Words) => string | undefined;

export interface PhraseIndex {
  /** Throws if a phrase is faulty. */
  add(sources: readonly string[]): PhraseSearch;
  read(text: string): Words;
}

interface Entry {
  readonly search: number;
  readonly phrase: Phrase;
  /** The steps that have to be there, the rarest first. */
  readonly needed: readonly Step[];
}

/** Files each phrase under its rarest step, so that a text meets only the few phrases that it might match. */
export function createPhraseIndex(
  wordLists: ReadonlyMap<string, readonly string[]>,
  spellChecked: readonly string[],
): PhraseIndex {
  const lexicon = createLexicon(spellChecked);
  const parse = createPhraseParser(lexicon, wordLists);
  const entriesByList: Entry[][] = [];
  const frequency = ({ lists }: Step) => lists.reduce((sum, list) => sum + lexicon.frequency(list), 0);
  let searches = 0;

  function add(sources: readonly string[]): PhraseSearch {
    const search = searches++;
    for (const phrase of sources.map(parse)) {
      const needed = phrase
        .filter((step) => !step.optional && !step.negated)
        .sort((a, b) => frequency(a) - frequency(b));
      for (const list of needed[0]?.lists ?? []) {
        while (entriesByList.length <= list) entriesByList.push([]);
        entriesByList[list]?.push({ search, phrase, needed });
      }
    }
    return ({ tokens, hits, candidates }) => {
      const phrases = candidates.get(search);
      if (!phrases) return undefined;
      for (const phrase of phrases) {
        const span = matchPhrase(phrase, hits, tokens.offsets);
        if (span) return tokens.texts.slice(span.start, span.end).join(" ").trim();
      }
      return undefined;
    };
  }

  function read(text: string): Words {
    const tokens = tokenize(text);
    const hits = lexicon.find(tokens);
    const candidates = new Map<number, Phrase[]>();
    const isPresent = (step: Step) => hits.hasAny(step.lists);
    for (const list of hits.lists) {
      for (const { search, phrase, needed } of entriesByList[list] ?? []) {
        if (!needed.every(isPresent)) continue;
        const others = candidates.get(search) ?? [];
        if (!others.includes(phrase)) candidates.set(search, [...others, phrase]);
      }
    }
    return { tokens, hits, candidates };
  }

  return { add, read };
}
