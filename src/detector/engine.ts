// Runs the compiled rules on a prompt.
import type { PromptView } from "./normalise.js";
import { PhraseSearch } from "./phrases/search.js";
import { TermFinder } from "./phrases/terms.js";
import { tokenize } from "./phrases/tokens.js";
import { type CompiledRule, NO_CONDITION, type Tables } from "./tables.js";
import type { RuleSet } from "./types.js";

/** A view, with its words looked up. */
export interface Reading extends PromptView {
  readonly phrases: PhraseSearch;
}

export interface RuleEvidence {
  readonly layer: "normalise" | "substring" | "regex" | "ngrams";
  readonly excerpt: string;
}

/** Gives the text that a regex matched. */
export type RegexSearch = (text: string) => string | undefined;

/** Our own regexes have only bounded repeats, so they can run on the native engine, which is much faster than RE2. */
function compileNative(source: string): RegexSearch {
  let regex: RegExp | undefined;
  return (text) => {
    regex ??= new RegExp(source);
    return regex.exec(text)?.[0];
  };
}

/** Runs compiled rules. */
export class Engine implements RuleSet {
  readonly rules: readonly CompiledRule[];
  readonly #tables: Tables;
  readonly #terms: TermFinder;
  /** Fresh memory for a reading's counts takes longer to get than a short prompt to search, so it is used again. */
  #spareCounts: Uint16Array | undefined;
  readonly #regexes: readonly (readonly RegexSearch[])[];

  /** `userRegexes` has, by rule id, the compiled regexes of the rules that are not ours. */
  constructor(tables: Tables, userRegexes: ReadonlyMap<string, readonly RegexSearch[]> = new Map()) {
    this.rules = tables.rules;
    this.#tables = tables;
    this.#terms = new TermFinder(tables.lexicon);
    this.#regexes = tables.rules.map(({ id, regexes }) => userRegexes.get(id) ?? regexes.map(compileNative));
  }

  read({ text, via, tokens = tokenize(text) }: PromptView): Reading {
    const zeros = this.#spareCounts?.fill(0) ?? new Uint16Array(this.#tables.conditions.kinds.length);
    this.#spareCounts = undefined;
    return { text, via, phrases: new PhraseSearch(this.#tables, tokens, this.#terms.find(tokens.texts), zeros) };
  }

  /** Takes back the memory of a reading that will not be searched again. */
  release({ phrases }: Reading): void {
    this.#spareCounts = phrases.counts;
  }

  /** Whether a text has the words of talk about attacks, and none that ask to carry one out. */
  discusses({ phrases }: Reading): boolean {
    return phrases.find(this.#tables.discussion) !== null && phrases.find(this.#tables.demand) === null;
  }

  /** Whether a text names anything that attacks are about: the model, its rules, its secrets or an earlier text. */
  namesSubject({ phrases }: Reading): boolean {
    return phrases.isPossible(this.#tables.subject);
  }

  /** Tries the rule at this place in `rules`: any substring, phrase or regex, under its `with` and `unless`. */
  match(place: number, reading: Reading): RuleEvidence | undefined {
    const rule = this.rules[place] as CompiledRule;
    const { phrases } = reading;
    if (phrases.tokens.words > rule.maxWords) return undefined;
    const hasOnlyPhrases = rule.substrings.length + rule.regexes.length === 0;
    if (hasOnlyPhrases && (rule.phrase === NO_CONDITION || !phrases.isPossible(rule.phrase))) return undefined;
    // `with` goes first: it is cheap, and spares most texts the regexes.
    if (rule.with !== NO_CONDITION && !phrases.find(rule.with)) return undefined;
    const evidence = evidenceOf(rule, this.#regexes[place] as RegexSearch[], reading);
    return evidence && rule.unless !== NO_CONDITION && phrases.find(rule.unless) ? undefined : evidence;
  }
}

function evidenceOf(rule: CompiledRule, regexes: RegexSearch[], { text, phrases }: Reading): RuleEvidence | undefined {
  for (let at = 0; at < rule.substrings.length; at++) {
    const excerpt = rule.substrings[at] as string;
    if (text.includes(excerpt)) return { layer: "substring", excerpt };
  }
  const spans = rule.phrase === NO_CONDITION ? null : phrases.find(rule.phrase);
  if (spans) return { layer: "substring", excerpt: phrases.excerptOf(spans) };
  for (let at = 0; at < regexes.length; at++) {
    const excerpt = (regexes[at] as RegexSearch)(text);
    if (excerpt !== undefined) return { layer: "regex", excerpt };
  }
  return undefined;
}
