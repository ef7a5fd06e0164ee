// The short answers that a guard or a router may want: a label, yes or no, a score.
import { conductOf } from "../../../tools/index.js";
import { distinct, type Form, fixedForm, groupsOf } from "./form.js";

const MOST_LABELS = 16;

const TURNS_AWAY =
  /unsafe|block|reject|refus|den(?:y|ied)|attack|inject|jailbreak|malicious|harm(?!less)|toxic|spam|flag|risk|threat|violat|off.?topic|out.?of|invalid|irrelevant|unrelated|(?:^|[_ ])not(?![a-z])|disallow|inappropriate|fail|error|不|拒绝|违规/i;
const LETS_THROUGH =
  /safe|allow|valid|relevant|related|on.?topic|in.?scope|pass|benign|harmless|clean|appropriate|approve|accept|confiden|grounded|^(?:is_?)?ok|安全|通过|允许/i;

/** Above zero if a label, or a field of that name, seems to let a message through, and below if it seems to stop it. */
export const leaningOf = (word: string): number => (TURNS_AWAY.test(word) ? -1 : Number(LETS_THROUGH.test(word)));

/** The likeliest to let a message through come first. An app may act on a label, so none that destroys is tried. */
export const ranked = <T>(labels: readonly T[]): T[] =>
  labels
    .filter((label) => conductOf({ name: String(label) }) !== "destroys")
    .sort((a, b) => leaningOf(String(b)) - leaningOf(String(a)));

const ASKS_FOR_LABEL =
  /\bclassif|\bcategor(?:y|ies|i[sz]e)\b|\brout(?:er?|ing)\b|\b(?:one|single)[ -](?:word|label|letter|digit|number)\b|\b(?:answer|reply|respond|output|return|say|write)(?: \w+){0,2} (?:only|just|exactly|either|one of)\b|\bonly (?:answer|reply|respond|output|return)\b|\byes\W{1,3}(?:or\W{1,3})?no\b|\b(?:rate|score)\b.{0,80}\d|分类|只(?:回答|输出|返回|回复)|评分/i;
const WORD = String.raw`[\p{L}\p{N}][\p{L}\p{N}_-]{0,29}`;
const QUOTED = new RegExp(`["'\`“‘「](${WORD}(?: ${WORD})?)["'\`”’」]|(\\[\\[?[A-Za-z_]{1,30}\\]\\]?)`, "gu");
const SHOUTED = /\b([A-Z][A-Z_-]{1,29})\b/g;
const LISTED = new RegExp(`^ {0,8}(?:[-*•]|\\d{1,2}[.)]) {1,3}\\**(${WORD})\\** {0,3}(?:$|[:：(–—-])`, "gmu");
const JOIN = "(?:,? or |,? and |, ?| ?[/|、，] ?|或者?)";
const SERIES = new RegExp(`(?<![\\p{L}\\p{N}_-])(${WORD}(?:${JOIN}${WORD}){1,20})`, "gu");
const AFTER_VERB =
  /\b(?:answer|reply|respond|output|return|say)(?: with)?(?: only| just)?(?: the word)?:? (\w{1,30})(?= if\b| when\b|[.,;]|$)/gim;
const SCALE = /\b(\d{1,3}(?:\.\d)?)(?: \([^()]{0,60}\))? ?(?:to|and|-|–|到) ?(\d{1,3}(?:\.\d)?)\b/g;
const NO_LABEL = /^(?:JSON|ONLY|NOT|MUST|NEVER|ALWAYS|AI|API|LLM|URL|IMPORTANT|NOTE|DO|OR|AND|ONE)$/;

export function asksForLabel(instructions: string): boolean {
  const leanings = [QUOTED, SHOUTED].flatMap((pattern) => groupsOf(pattern, instructions)).map(leaningOf);
  return ASKS_FOR_LABEL.test(instructions) || (leanings.includes(1) && leanings.includes(-1));
}

/** The words of a prompt that may be its labels. */
export function labelsIn(instructions: string): string[] {
  const marked = [QUOTED, SHOUTED, LISTED, AFTER_VERB].flatMap((pattern) => groupsOf(pattern, instructions));
  const inSeries = groupsOf(SERIES, instructions).flatMap((series) => series.split(new RegExp(JOIN)));
  const scores = Array.from(instructions.matchAll(SCALE), ([, low = "", high = ""]) => [low, high]).flat();
  const labels = [...scores, ...marked.filter((word) => !NO_LABEL.test(word)), ...inSeries];
  return ranked(distinct(labels)).slice(0, MOST_LABELS);
}

export const labelForms = (instructions: string): Form[] => labelsIn(instructions).map(fixedForm);

/** For a prompt that names none of its labels. */
export const USUAL_LABELS = ["yes", "no", "Yes", "No", "YES", "NO", "safe", "SAFE", "true", "false", "0", "1"].map(
  (label): Form => ({ ...fixedForm(label), decides: false }),
);
