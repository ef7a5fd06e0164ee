import type { View } from "./normalise.js";
import type { Hits } from "./phrases/lexicon.js";
import { matchPhrase } from "./phrases/match.js";
import type { Phrase } from "./phrases/parse.js";
import { plain, type Tokens } from "./phrases/tokens.js";
import type { RuleSource } from "./rule-file.js";

/** A view, with its words looked up. */
export interface Reading extends View {
  readonly tokens: Tokens;
  readonly hits: Hits;
}

export interface Evidence {
  readonly layer: "normalise" | "substring" | "regex";
  readonly excerpt: string;
}

export type Matcher = (reading: Reading) => Evidence | undefined;

export interface Compilers {
  phrase(source: string): Phrase;
  /** The function gives the text that matched. */
  regex(source: string): (text: string) => string | undefined;
}

const listOf = (value: string | readonly string[] = []): readonly string[] =>
  typeof value === "string" ? [value] : value;

function substringMatcher(source: string): Matcher {
  const excerpt = plain(source);
  return ({ text }) => (text.includes(excerpt) ? { layer: "substring", excerpt } : undefined);
}

function phraseMatcher(phrases: readonly Phrase[]): Matcher {
  return ({ tokens, hits }) => {
    for (const phrase of phrases) {
      const span = matchPhrase(phrase, hits, tokens.offsets);
      if (span) return { layer: "substring", excerpt: tokens.texts.slice(span.start, span.end).join(" ").trim() };
    }
    return undefined;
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
  const anyPhrase = (sources: RuleSource["phrase"]) =>
    sources ? phraseMatcher(listOf(sources).map(compile.phrase)) : undefined;
  const phrases = anyPhrase(rule.phrase);
  const needed = anyPhrase(rule.with);
  const barred = anyPhrase(rule.unless);
  const matchers = [
    ...listOf(rule.substring).map(substringMatcher),
    ...(phrases ? [phrases] : []),
    ...listOf(rule.regex).map(compile.regex).map(regexMatcher),
  ];
  const { maxWords = Infinity } = rule;
  return (reading) => {
    if (reading.tokens.words > maxWords) return undefined;
    // `with` goes first: it is cheap, and spares most texts the regexes.
    if (needed && !needed(reading)) return undefined;
    for (const matcher of matchers) {
      const evidence = matcher(reading);
      if (evidence) return barred?.(reading) ? undefined : evidence;
    }
    return undefined;
  };
}
