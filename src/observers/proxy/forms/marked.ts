// Plain text inside tags, or after a label, that the prompt names.
import { distinct, type Form, groupsOf, textForm } from "./form.js";

const TAG = /<([a-z][\w-]{0,29})>/gi;
const LABEL = /(?:^|["'`]|\bwith )((?:[A-Z][A-Za-z]{1,15}[ _]?){1,2}):/gm;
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

/** An app may show only an answer that names a source. */
const CITED = textForm("cited", "text with a citation", (text) => `${text} [1]`);

export const markedForms = (instructions: string): Form[] => [
  ...likeliestOf(groupsOf(TAG, instructions)).map(inTag),
  ...likeliestOf(groupsOf(LABEL, instructions)).map(afterLabel),
  ...(/\[(?:\d|n)\]/.test(instructions) ? [CITED] : []),
];
