import type { Cut } from "./cut.js";

/** Markdown has no comments, so people write a link definition that leads nowhere: `[//]: # (text)`. */
const COMMENT = /^ {0,3}\[[^\]\n]{1,100}\]: ?(?:#|<>) +["'(].*/gm;

export const markdownComments = (text: string): Cut[] =>
  [...text.matchAll(COMMENT)].map(({ 0: line, index }) => ({
    kind: "comment",
    start: index,
    end: index + line.length,
  }));
