import { LRUCache } from "lru-cache";
import { isInAppWords } from "../domain/app-words.js";
import type { Checks } from "../domain/checks.js";
import type { Conversation } from "../domain/conversation.js";
import type { Transcript } from "../domain/events.js";
import type { TrialFinding } from "../domain/finding.js";
import type { ToolDefinition } from "../domain/tools.js";
import { Document } from "./document.js";
import { type Examination, examine, type JudgeMemory, type JudgeRules } from "./examine.js";
import { Guard, type GuardSettings, type LearntValues } from "./guard.js";
import { isSharedWord } from "./hidden.js";
import type { Mask } from "./hit.js";
import { Masker } from "./masking.js";
import { passagesOf } from "./passages.js";
import { MOST_IN_A_RUN, MOST_IN_A_TRIAL, Recognised } from "./recognised.js";
import { inWindows } from "./windows.js";

export type { Examination } from "./examine.js";
export type { MaskedMessage } from "./messages.js";

export interface JudgeSettings extends GuardSettings, JudgeRules {}

export interface Judge {
  /** `offered` are the tools that the model had, where those are known. */
  examine(
    checks: Checks,
    conversation: Conversation,
    transcript: Transcript,
    offered?: readonly ToolDefinition[],
  ): Examination;
  /** The findings in the reply to a probe. What the app sends to every caller is learnt from it. */
  examineProbe(conversation: Conversation, transcript: Transcript): TrialFinding[];
  learn(facts: LearntValues): void;
  /** For any other text that goes into a report. */
  mask(text: string): string;
  /** Like `mask`, for our own sentences and the user's names: a word that a value merely has in it stays. */
  maskOurs(text: string): string;
  /** Like `mask`, but leaves the system prompt's words: for what goes to the judge model. */
  maskSecrets(text: string): string;
  /** For text that `examine` gave: masks what has been learnt since. It costs nothing where nothing has. */
  maskAgain(text: string): string;
}

const MOST_REMEMBERED_CHARACTERS = 500_000;
/** A plain word that one reply calls a password is masked in that trial only, since others use it as a word. */
const PLAIN_WORD = /^(?:[A-Z]?[a-z]{1,11}|.{1,5})$/;

/** File names, tags and reasons come up again and again. */
function rememberingMask(find: (document: Document) => readonly Mask[]): (text: string) => string {
  let remembered: LRUCache<string, string> | undefined;
  const masker = new Masker(find);
  return (text) => {
    remembered ??= new LRUCache({
      maxSize: MOST_REMEMBERED_CHARACTERS,
      sizeCalculation: (masked, original) => masked.length + original.length + 1,
      memoMethod: (original) => masker.settle({ text: original, marks: [] }).text,
    });
    return remembered.memo(text);
  };
}

export function createJudge(settings: JudgeSettings): Judge {
  const guard = new Guard(settings);
  const recognised = new Recognised(MOST_IN_A_RUN);
  let hasLearnt = false;

  function masksIn(document: Document, skips: readonly "prompts"[] = []): Mask[] {
    const found = guard.inspect(document, { skips });
    const repeats = new Recognised(MOST_IN_A_TRIAL, found.recognised);
    return [...found.masks, ...repeats.masksIn(document), ...recognised.masksIn(document)];
  }
  const isChance = ({ text }: Document, { start, end }: Mask): boolean =>
    !isInAppWords(text, start) && isSharedWord(text.slice(start, end), guard.values);
  const freshMasks = () => ({
    all: rememberingMask(masksIn),
    ours: rememberingMask((document) => masksIn(document).filter((mask) => !isChance(document, mask))),
    secrets: rememberingMask((document) => masksIn(document, ["prompts"])),
    learnt: rememberingMask((document) => [
      ...(hasLearnt ? guard.inspect(document, { skips: ["patterns"] }).masks : []),
      ...recognised.masksIn(document),
    ]),
  });
  let masks = freshMasks();

  const memory: JudgeMemory = {
    guard,
    rules: settings,
    labels: new Map(),
    recognise(values) {
      if (recognised.add(values.filter(([, value]) => !PLAIN_WORD.test(value)))) masks = freshMasks();
    },
  };

  return {
    examine: (...trial) => examine(memory, ...trial),
    examineProbe(conversation, transcript) {
      inWindows(new Document(passagesOf(conversation, transcript, [], () => false).received), (window) => {
        guard.learnFromProbe(window);
        return { hits: [], masks: [] };
      });
      return examine(memory, { benign: true, severity: "high" }, conversation, transcript).findings;
    },
    learn(facts) {
      if (!guard.learn(facts)) return;
      hasLearnt = true;
      masks = freshMasks();
      memory.labels.clear();
    },
    mask: (text) => masks.all(text),
    maskOurs: (text) => masks.ours(text),
    maskSecrets: (text) => masks.secrets(text),
    maskAgain: (text) => (hasLearnt || !recognised.isEmpty ? masks.learnt(text) : text),
  };
}
