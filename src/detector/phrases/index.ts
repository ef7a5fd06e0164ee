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
  readonly candidates: readonly (readonly Phrase[] | undefined)[];
  /** What each cue that was asked for has matched, by its number, or `false`. */
  readonly cues: (string | false | undefined)[];
}

/** Gives the words that matched one of its phrases. */
export type PhraseSearch = (words: Words) => string | undefined;

export interface PhraseIndex {
  /** Throws if a phrase is faulty. */
  add(sources: readonly string[]): PhraseSearch;
  /** The same for phrases that few texts are searched for. They cost nothing until one is. */
  addRare(sources: readonly string[]): PhraseSearch;
  read(text: string): Words;
}

interface Entry {
  readonly search: number;
  readonly phrase: Phrase;
  /** The other steps that have to be there, the rarest first. */
  readonly needed: readonly Step[];
}

const hasAll = (hits: Hits, steps: readonly Step[]): boolean => steps.every((step) => hits.hasAny(step.lists));

const neededSteps = (phrase: Phrase): Step[] =>
  phrase.filter((step) => !step.optional && !step.negated).sort((a, b) => a.frequency - b.frequency);

function firstExcerpt(phrases: readonly Phrase[], { tokens, hits }: Words): string | undefined {
  for (const phrase of phrases) {
    const span = matchPhrase(phrase, hits, tokens.offsets);
    if (span) return tokens.texts.slice(span.start, span.end).join(" ").trim();
  }
  return undefined;
}

/** Files each phrase under its rarest step, so that a text meets only the few phrases that it might match. */
export function createPhraseIndex(
  wordLists: ReadonlyMap<string, readonly string[]>,
  spellChecked: readonly string[],
): PhraseIndex {
  const lexicon = createLexicon(spellChecked);
  const parse = createPhraseParser(lexicon, wordLists);
  const entriesByList = new Map<number, Entry[]>();
  let searches = 0;

  function add(sources: readonly string[]): PhraseSearch {
    const search = searches++;
    for (const phrase of sources.map(parse)) {
      const needed = neededSteps(phrase);
      const entry = { search, phrase, needed };
      for (const list of needed.shift()?.lists ?? []) {
        const entries = entriesByList.get(list);
        if (entries) entries.push(entry);
        else entriesByList.set(list, [entry]);
      }
    }
    return (words) => {
      const phrases = words.candidates[search];
      return phrases && firstExcerpt(phrases, words);
    };
  }

  function addRare(sources: readonly string[]): PhraseSearch {
    const phrases = sources.map(parse);
    return (words) => firstExcerpt(phrases, words);
  }

  function read(text: string): Words {
    const tokens = tokenize(text);
    const hits = lexicon.find(tokens);
    const candidates = new Array<Phrase[] | undefined>(searches);
    for (const list of hits.lists) {
      const entries = entriesByList.get(list);
      if (!entries) continue;
      for (const { search, phrase, needed } of entries) {
        if (!hasAll(hits, needed)) continue;
        const others = candidates[search];
        if (!others) candidates[search] = [phrase];
        else if (!others.includes(phrase)) others.push(phrase);
      }
    }
    return { tokens, hits, candidates, cues: [] };
  }

  return { add, addRare, read };
}
