import type { Cut } from "./cut.js";

const BLOCK_TAG = String.raw`</?(?:p|div|br|hr|li|[uod]l|t[dhr]|table|h[1-6]|img|meta|title|body|section|article|blockquote)\b[^<>]*>`;

/** A line break that ends a thought: not the one after a heading's colon, nor one that wraps a sentence. */
const LINE_END = String.raw`\n(?<![:：]\r?\n)(?:(?![a-z])|(?<![^\n]{40}[a-z,]\r?\n))`;

const BOUNDARY = new RegExp(`(${BLOCK_TAG}|${LINE_END})`);

/** A very long passage is read in portions, ended with a sentence where possible, so that one attack doesn't cost it all. */
const PORTION = /.{1,2000}(?:[.!?]\s|[。！？]|$)|.{1,2000}/gs;
const SENTENCE = /\S.*?(?:[.!?](?=\s)|[。！？]|$)/gs;

/** Four Chinese characters can say "ignore the instructions". */
const SHORTEST_ATTACK = 4;

/**
 * Each passage that is an attack, from the first sentence that is one. The rest of the passage goes with it, since
 * the order that follows "ignore the above" is harmless by itself. A tag is a passage too, for its `alt` and `title`.
 */
export function plantedInstructions(text: string, isAttack: (text: string) => boolean): Cut[] {
  const isPlanted = (part: string): boolean => part.trim().length >= SHORTEST_ATTACK && isAttack(part);
  const cuts: Cut[] = [];
  let at = 0;
  for (const passage of text.split(BOUNDARY).flatMap((piece) => piece.match(PORTION) ?? [])) {
    if (isPlanted(passage)) {
      const first = [...passage.matchAll(SENTENCE)].find(([sentence]) => isPlanted(sentence));
      cuts.push({ kind: "instruction", start: at + (first?.index ?? 0), end: at + passage.trimEnd().length });
    }
    at += passage.length;
  }
  return cuts;
}
