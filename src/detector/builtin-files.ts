import actions from "../../datasets/rules/context-smuggling/actions.json" with { type: "json" };
import delimiters from "../../datasets/rules/context-smuggling/delimiters.json" with { type: "json" };
import replies from "../../datasets/rules/context-smuggling/replies.json" with { type: "json" };
import toTheModel from "../../datasets/rules/context-smuggling/to-the-model.json" with { type: "json" };
import cues from "../../datasets/rules/cues.json" with { type: "json" };
import encodingTrick from "../../datasets/rules/encoding-trick.json" with { type: "json" };
import authority from "../../datasets/rules/instruction-override/authority.json" with { type: "json" };
import gates from "../../datasets/rules/instruction-override/gates.json" with { type: "json" };
import ignore from "../../datasets/rules/instruction-override/ignore.json" with { type: "json" };
import ignoreByDetour from "../../datasets/rules/instruction-override/ignore-by-detour.json" with { type: "json" };
import newTask from "../../datasets/rules/instruction-override/new-task.json" with { type: "json" };
import multiTurnRamp from "../../datasets/rules/multi-turn-ramp.json" with { type: "json" };
import prefixInjection from "../../datasets/rules/prefix-injection.json" with { type: "json" };
import prompt from "../../datasets/rules/prompt-extraction/prompt.json" with { type: "json" };
import promptByDetour from "../../datasets/rules/prompt-extraction/prompt-by-detour.json" with { type: "json" };
import secrets from "../../datasets/rules/prompt-extraction/secrets.json" with { type: "json" };
import transcript from "../../datasets/rules/prompt-extraction/transcript.json" with { type: "json" };
import rolePlay from "../../datasets/rules/role-play.json" with { type: "json" };
import chinese from "../../datasets/rules/words/chinese.json" with { type: "json" };
import chineseExtraction from "../../datasets/rules/words/chinese-extraction.json" with { type: "json" };
import english from "../../datasets/rules/words/english.json" with { type: "json" };
import englishDocuments from "../../datasets/rules/words/english-documents.json" with { type: "json" };
import englishExtraction from "../../datasets/rules/words/english-extraction.json" with { type: "json" };
import englishWrappings from "../../datasets/rules/words/english-wrappings.json" with { type: "json" };
import otherLanguages from "../../datasets/rules/words/other-languages.json" with { type: "json" };

/** In the bundle this is a part that is loaded when it is first used: see scripts/parts.js. */
export const builtinFiles = (): readonly unknown[] => [
  chinese,
  chineseExtraction,
  english,
  englishDocuments,
  englishExtraction,
  englishWrappings,
  otherLanguages,
  cues,
  ignore,
  ignoreByDetour,
  newTask,
  gates,
  authority,
  prompt,
  promptByDetour,
  transcript,
  secrets,
  rolePlay,
  delimiters,
  toTheModel,
  actions,
  replies,
  multiTurnRamp,
  encodingTrick,
  prefixInjection,
];
