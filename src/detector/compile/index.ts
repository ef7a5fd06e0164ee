import { NGRAM_RULE } from "../ngrams/rule.js";
import { plain } from "../phrases/tokens.js";
import type { RuleFile, RuleSource } from "../rule-file.js";
import { type CompiledRule, NO_CONDITION, type Tables } from "../tables.js";
import { ConditionCompiler } from "./conditions.js";
import { compileLexicon } from "./lexicon.js";

export interface RuleOrigin {
  readonly file: RuleFile;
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

function compileRule(source: RuleSource, conditions: ConditionCompiler): CompiledRule {
  const { id, description = "", category, score, risk, supporting = false, signal = null } = source;
  const [signature = id] = id.split(".");
  const conditionOf = (phrases?: string | string[]) => (phrases ? conditions.anyOf([phrases].flat()) : NO_CONDITION);
  return {
    id,
    signature,
    description,
    category,
    score,
    risk,
    supporting,
    signal,
    maxWords: source.maxWords ?? Number.MAX_SAFE_INTEGER,
    substrings: [source.substring ?? []].flat().map(plain),
    regexes: [source.regex ?? []].flat(),
    phrase: conditionOf(source.phrase),
    with: conditionOf(source.with),
    unless: conditionOf(source.unless),
  };
}

/** Rule files as the tables that an engine runs on. */
export function compile(origins: readonly RuleOrigin[]): Tables {
  const files = origins.map(({ file }) => file);
  const conditions = new ConditionCompiler(joinByName(files, "lists"), joinByName(files, "cues"));
  const rules: CompiledRule[] = [];
  for (const { file, onFault } of origins) {
    for (const source of file.rules ?? []) {
      try {
        rules.push(compileRule(source, conditions));
      } catch (error) {
        onFault(source, error instanceof Error ? error.message : String(error));
      }
    }
  }
  rules.push(NGRAM_RULE);
  const discussion = conditions.anyOf(["@discussion"]);
  const demand = conditions.anyOf(["(^|@opener) @obey"]);
  const subject = conditions.anyOf(["@attack-subject"]);
  const typos = files.flatMap((file) => file.typos ?? []).flatMap((line) => line.split("|"));
  const lexicon = compileLexicon(conditions.choicesByTerm, typos);
  return { lexicon, conditions: conditions.finish(), rules, discussion, demand, subject };
}
