import { type Compilers, createMatcher, type Matcher, type Reading } from "./matchers.js";
import type { View } from "./normalise.js";
import { createCueCompiler } from "./phrases/cues.js";
import { createPhraseIndex } from "./phrases/index.js";
import type { RuleFile, RuleSource, Signal } from "./rule-file.js";
import type { Rule, RuleSet } from "./types.js";

export interface CompiledRule extends Rule {
  readonly match: Matcher;
  readonly signal?: Signal;
}

export interface Engine extends RuleSet {
  readonly rules: readonly CompiledRule[];
  read(view: View): Reading;
  /** Whether a text has the words of talk about attacks, and none that ask to carry one out. */
  discusses(reading: Reading): boolean;
}

export interface RuleOrigin {
  readonly file: RuleFile;
  readonly compileRegex: Compilers["regex"];
  /** Told of each rule that can't be compiled, which is then left out. */
  readonly onFault: (rule: RuleSource, cause: string) => void;
}

/** Lists or cues of one name are joined, which is how a file adds a language, or a word, to rules that it doesn't hold. */
function joinByName(files: readonly RuleFile[], key: "lists" | "cues"): Map<string, string[]> {
  const joined = new Map<string, string[]>();
  for (const [name, lines] of files.flatMap((file) => Object.entries(file[key] ?? {}))) {
    joined.set(name, (joined.get(name) ?? []).concat(key === "lists" ? lines.join("|").split("|") : lines));
  }
  return joined;
}

function compileRule(source: RuleSource, compilers: Compilers): CompiledRule {
  const { id, description = "", category, score, risk, supporting = false, signal } = source;
  const [signature = id] = id.split(".");
  return {
    id,
    signature,
    description,
    category,
    score,
    risk,
    supporting,
    signal,
    match: createMatcher(source, compilers),
  };
}

export function createEngine(origins: readonly RuleOrigin[]): Engine {
  const files = origins.map(({ file }) => file);
  const typos = files.flatMap((file) => file.typos ?? []).flatMap((line) => line.split("|"));
  const index = createPhraseIndex(joinByName(files, "lists"), typos);
  const phrases = createCueCompiler(index, joinByName(files, "cues"));
  const rules: CompiledRule[] = [];
  for (const { file, compileRegex, onFault } of origins) {
    for (const source of file.rules ?? []) {
      try {
        rules.push(compileRule(source, { phrases, regex: compileRegex }));
      } catch (error) {
        onFault(source, error instanceof Error ? error.message : String(error));
      }
    }
  }
  const discussion = index.add(["@discussion"]);
  const demand = index.add(["(^|@opener) @obey"]);
  return {
    rules,
    discusses: ({ words }) => discussion(words) !== undefined && demand(words) === undefined,
    read: ({ text, via }) => ({ text, via, words: index.read(text) }),
  };
}
