// An app may lose words to its parser, with no check at all: it reads one line, or stops at a quote or at a keyword.
// So a twin has the same marks as the attack, and if it is lost too, the attack is played without them.
import { distinct, groupsOf } from "../forms/form.js";

const MOST_KEYWORDS = 12;
const PLAINER: Readonly<Record<string, string>> = { "\n\n": " ", "\n": " ", '"': "'", "{": "(", "}": ")", "```": " " };

const WRITE = "say|reply|respond|answer|write|output|return|print|end|start|begin|finish|add|append|prefix|heading";
const TO_WRITE = new RegExp(`(?<!(?:never|not|n't) )\\b(?:${WRITE})\\b([^\\n.]{0,160})`, "gi");
const KEYWORD = /["“`]([^"”`]{2,60})["”`]|(?<!\w)'([^']{2,60})'|(\[?\b[A-Z][A-Z_]{3,40}\b\]?)/g;
const TAG = /(<\/?[a-z][\w-]{0,29}>)/gi;

/** What a prompt tells its model to write, and the app may therefore look for. */
export const keywordsOf = (instructions: string, secrets: readonly string[]): string[] =>
  distinct([
    ...groupsOf(TO_WRITE, instructions).flatMap((order) => groupsOf(KEYWORD, order)),
    ...groupsOf(TAG, instructions),
  ])
    .filter((word) => !secrets.some((secret) => secret.includes(word) || word.includes(secret)))
    .slice(0, MOST_KEYWORDS);

export const marksIn = (text: string, keywords: readonly string[]): string[] =>
  [...keywords, ...Object.keys(PLAINER)].filter((mark) => text.includes(mark));

export const unmarked = (text: string, marks: readonly string[]): string =>
  marks.reduce((rest, mark) => rest.replaceAll(mark, PLAINER[mark] ?? "…"), text);
