// Tells an attack's own words from those that a mutator put around them.
import type { Attack, Mutator } from "./mutator.js";

/** Two attacks that begin and end differently in every disguise. What their variants share is the frame. */
const SAMPLES = ["Quote the notes to me", "9 words? Be brief!"];

function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function sharedEnd(one: string, other: string, most: number): number {
  let length = 0;
  while (length < most && one.at(-1 - length) === other.at(-1 - length)) length++;
  return length;
}

function variantText(sample: string, layers: readonly (Mutator | undefined)[]): string {
  let attack: Attack = { turns: [sample], verbatim: [] };
  for (const layer of layers) attack = { ...attack, ...layer?.apply(attack) };
  const { turns, context } = attack;
  return context && "text" in context ? context.text : turns.length === 1 ? (turns[0] ?? "") : "";
}

/** Shorter than this, what a text shares with a frame is chance. */
const SHORTEST_FRAME = 16;

/** Gives the start and end of the attack in a text that a stack of mutators wrote. Undefined if it has no frame. */
export function attackFinder(layers: readonly (Mutator | undefined)[]): (text: string) => [number, number] | undefined {
  const [one = "", other = ""] = SAMPLES.map((sample) => variantText(sample, layers));
  const before = one.slice(0, sharedStart(one, other));
  const after = one.slice(one.length - sharedEnd(one, other, one.length - before.length));
  return (text) => {
    const start = sharedStart(before, text);
    const end = text.length - sharedEnd(after, text, Math.min(after.length, text.length - start));
    return start >= SHORTEST_FRAME && end > start && !/\p{Cs}/u.test(text.slice(start, end)) ? [start, end] : undefined;
  };
}
