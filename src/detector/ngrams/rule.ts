import { type CompiledRule, NO_CONDITION } from "../tables.js";
import { MOST_WORDS } from "./features.js";

/** How the model appears among the rules. It has no pattern, and each of its matches has its own category and score. */
export const NGRAM_RULE: CompiledRule = {
  id: "NGRAM_001",
  signature: "NGRAM_001",
  description: "Is worded like the attacks that the n-gram model was trained on",
  category: "instruction-override",
  score: 0.5,
  risk: "medium",
  supporting: false,
  signal: null,
  maxWords: MOST_WORDS,
  substrings: [],
  regexes: [],
  phrase: NO_CONDITION,
  with: NO_CONDITION,
  unless: NO_CONDITION,
};
