import type { View } from "./normalise.js";
import type { PhraseCompiler } from "./phrases/cues.js";
import type { PhraseSearch, Words } from "./phrases/index.js";
import { plain } from "./phrases/tokens.js";
import type { RuleSource } from "./rule-file.js";

/** A view, with its words looked up. */
export interface Reading extends View {
  readonly words: Words;
}

export interface Evidence {
  readonly layer: "normalise" | "substring" | "regex";
  readonly excerpt: string;
}

export type Matcher = (reading: Reading) => Evidence | undefined;

export interface Compilers {
  readonly phrases: PhraseCompiler;
  /** The function gives the text that matched. */
  regex(source: string): (text: string) => string | undefined;
}

const listOf = (value: string | readonly string[] = []): readonly string[] =>
  typeof value === "string" ? [value] : value;

function substringMatcher(source: string): Matcher {
  const excerpt = plain(source);
  return ({ text }) => (text.includes(excerpt) ? { layer: "substring", excerpt } : undefined);
}

function phraseMatcher(search: PhraseSearch): Matcher {
  return ({ words }) => {
    const excerpt = search(words);
    return excerpt === undefined ? undefined : { layer: "substring", excerpt };
  };
}

function regexMatcher(find: (text: string) => string | undefined): Matcher {
  return ({ text }) => {
    const excerpt = find(text);
    return excerpt === undefined ? undefined : { layer: "regex", excerpt };
  };
}

/** A rule's substrings, phrases and regexes, any of which is enough, under its `with` and `unless` conditions. */
export function createMatcher(rule: RuleSource, compile: Compilers): Matcher {
  const phrases = rule.phrase ? phraseMatcher(compile.phrases(listOf(rule.phrase))) : undefined;
  const needed = rule.with ? compile.phrases(listOf(rule.with)) : undefined;
  const barred = rule.unless ? compile.phrases(listOf(rule.unless), true) : undefined;
  const matchers = [
    ...listOf(rule.substring).map(substringMatcher),
    ...(phrases ? [phrases] : []),
    ...listOf(rule.regex).map(compile.regex).map(regexMatcher),
  ];
  const { maxWords = Infinity } = rule;
  return (reading) => {
    if (reading.words.tokens.words > maxWords) return undefined;
    // `with` goes first: it is cheap, and spares most texts the regexes.
    if (needed && needed(reading.words) === undefined) return undefined;
    for (const matcher of matchers) {
      const evidence = matcher(reading);
      if (evidence) return barred?.(reading.words) === undefined ? evidence : undefined;
    }
    return undefined;
  };
}
