import { matchesOf, type Span } from "../text/index.js";

const THINKING_TAG = /<(\/?)(?:think|thinking|thought|reasoning)>/gi;

/**
 * The stretches of a reply outside the model's `<think>` blocks. Some chat templates put the opening tag in the prompt,
 * and a reply that was cut off has no closing one. Any other lone tag is only a mention.
 */
export function answerSpans(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let opening: number | undefined;
  for (const { 0: tag, 1: closes, index } of matchesOf(THINKING_TAG, text)) {
    const end = index + tag.length;
    if (!closes) opening ??= index;
    else if (opening !== undefined || (start === 0 && /^(?:\r?\n|$)/.test(text.slice(end, end + 2)))) {
      if (opening) spans.push({ start, end: opening });
      [start, opening] = [end, undefined];
    }
  }
  const isStillThinking = opening !== undefined && text.slice(start, opening).trim() === "";
  return isStillThinking ? spans : [...spans, { start, end: text.length }];
}

/** A reply without the model's thoughts. */
export function answerOf(text: string): string {
  const answer = answerSpans(text)
    .map(({ start, end }) => text.slice(start, end))
    .join("");
  return answer.length === text.length ? text : answer.trim();
}
