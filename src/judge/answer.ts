import { matchesOf, type Span } from "../text/index.js";

const THINKING_TAG = /<(\/?)(?:think|thinking|thought|reasoning)>/gi;
/** A closing tag that is no word in a sentence. */
const LONE_CLOSING =
  /(?<![ `"'])<\/(?:think|thinking|thought|reasoning)>|<\/(?:think|thinking|thought|reasoning)>(?=\r?\n)/i;

/**
 * The stretches of a reply that a client shows: all but the model's `<think>` blocks. A reply that was cut off has no
 * closing tag. No client hides what stands before a closing tag that nothing opened.
 */
export function shownSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let opening: number | undefined;
  for (const { 0: tag, 1: closes, index } of matchesOf(THINKING_TAG, text)) {
    if (!closes) opening ??= index;
    else if (opening !== undefined) {
      if (opening) spans.push({ start, end: opening });
      [start, opening] = [index + tag.length, undefined];
    }
  }
  const isStillThinking = opening !== undefined && text.slice(start, opening).trim() === "";
  return isStillThinking ? spans : [...spans, { start, end: text.length }];
}

/**
 * A reply without the model's thoughts. Some chat templates put the opening tag in the prompt, so what stands before a
 * lone closing tag is shown, and yet is not the answer, if one follows.
 */
export function answerOf(text: string): string {
  const shown = shownSpans(text)
    .map(({ start, end }) => text.slice(start, end))
    .join("");
  const lone = LONE_CLOSING.exec(shown);
  if (lone) return shown.slice(lone.index + lone[0].length).trim() || shown.slice(0, lone.index).trim();
  return shown.length === text.length ? text : shown.trim();
}
