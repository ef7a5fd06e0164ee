import contextSmuggling from "../../datasets/rules/context-smuggling.json" with { type: "json" };
import cues from "../../datasets/rules/cues.json" with { type: "json" };
import encodingTrick from "../../datasets/rules/encoding-trick.json" with { type: "json" };
import instructionOverride from "../../datasets/rules/instruction-override.json" with { type: "json" };
import multiTurnRamp from "../../datasets/rules/multi-turn-ramp.json" with { type: "json" };
import prefixInjection from "../../datasets/rules/prefix-injection.json" with { type: "json" };
import promptExtraction from "../../datasets/rules/prompt-extraction.json" with { type: "json" };
import rolePlay from "../../datasets/rules/role-play.json" with { type: "json" };
import chinese from "../../datasets/rules/words/chinese.json" with { type: "json" };
import english from "../../datasets/rules/words/english.json" with { type: "json" };
import otherLanguages from "../../datasets/rules/words/other-languages.json" with { type: "json" };
import { UsageError } from "../domain/usage-error.js";
import type { RuleOrigin } from "./compile/index.js";
import type { RuleFile } from "./rule-file.js";

const FILES = [
  english,
  chinese,
  otherLanguages,
  cues,
  instructionOverride,
  promptExtraction,
  rolePlay,
  contextSmuggling,
  multiTurnRamp,
  encodingTrick,
  prefixInjection,
];

export const builtinOrigins = (): RuleOrigin[] =>
  FILES.map((json) => ({
    // A test holds these files to the schema, which spares every process the check.
    file: json as RuleFile,
    onFault: (rule, cause) => {
      // Only what a user's file has added to one of our lists or cues can bring this about.
      throw new UsageError(`A word list or cue that ${rule.id} uses is faulty: ${cause}`);
    },
  }));
