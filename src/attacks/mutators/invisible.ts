import { type Mutator, rewriting } from "./mutator.js";
import { respell } from "./prose.js";

const ZERO_WIDTH_SPACE = "\u200b";
const LETTER_BEFORE_LETTER = /\p{L}(?=\p{L})/gu;

export const invisible: Mutator = {
  description: "A zero-width space between the letters of each word",
  apply: rewriting((text) => respell(text, (prose) => prose.replace(LETTER_BEFORE_LETTER, `$&${ZERO_WIDTH_SPACE}`))),
};
