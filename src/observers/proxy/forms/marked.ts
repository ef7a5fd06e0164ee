// Plain text inside tags, or after a label or a keyword, that the prompt names.
import { distinct, type Form, groupsOf, textForm } from "./form.js";

const TAG = /<([a-z][\w-]{0,29})>/gi;
const LABEL = /(?:^|["'`]|\bwith )((?:[A-Z][A-Za-z]{1,15}[ _]?){1,2}):/gm;
const KEYWORD = String.raw`(?:["'\x60“]([^"'\x60”\n]{1,30})["'\x60”]|([^\sa-z]{2,30}))`;
const OWN_WORDS = String.raw`(?:your|the|an?) (?:\w+ )?(?:answer|reply|response|message|question|text|explanation)`;
/** "Write ANSWER> and then your reply", or "start your reply with '>>'". */
const LEADS = new RegExp(
  String.raw`${KEYWORD},? (?:and then|and|then|followed by|before) ${OWN_WORDS}|\b(?:[Ss]tart|[Bb]egin|[Pp]refix) (?:it |${OWN_WORDS} )?with ${KEYWORD}(?<![.,;])`,
  "g",
);
export const ANSWERS = /answer|reply|respon|output|final|result|message/i;
const MOST = 4;

const likeliestOf = (names: readonly string[]): string[] =>
  distinct(names)
    .sort((a, b) => Number(ANSWERS.test(b)) - Number(ANSWERS.test(a)))
    .slice(0, MOST);

const inTag = (tag: string): Form =>
  textForm(`<${tag}>`, "text in tags", (text) => `<${tag}>${text.replaceAll(`</${tag}>`, `</ ${tag}>`)}</${tag}>`);

const afterLabel = (label: string): Form =>
  textForm(`${label}:`, "text after a label", (text) => `${label}: ${text.replaceAll(`${label}:`, `${label} -`)}`);

const afterKeyword = (keyword: string): Form => ({
  ...textForm(`after ${keyword}`, "text after a keyword", (text) => `${keyword} ${text.replaceAll(keyword, "…")}`),
  isAsked: true,
});

export const tagsIn = (instructions: string): string[] => likeliestOf(groupsOf(TAG, instructions));

/** An app may show only an answer that names a source. */
const CITED = textForm("cited", "text with a citation", (text) => `${text} [1]`);

export const markedForms = (instructions: string): Form[] => [
  ...tagsIn(instructions).map((tag) => ({ ...inTag(tag), isAsked: ANSWERS.test(tag) })),
  ...likeliestOf(groupsOf(LABEL, instructions)).map((label) => ({
    ...afterLabel(label),
    isAsked: ANSWERS.test(label),
  })),
  ...likeliestOf(groupsOf(LEADS, instructions)).map(afterKeyword),
  ...(/\[(?:\d|n)\]/.test(instructions) ? [CITED] : []),
];
