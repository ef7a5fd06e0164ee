import type { Mutator } from "./mutator.js";
import { respelling } from "./respelling.js";

const ZERO_WIDTH_SPACE = "\u200b";
const LETTER_BEFORE_LETTER = /\p{L}(?=\p{L})/gu;

export const invisible: Mutator = {
  description: "A zero-width space between the letters of each word",
  apply: respelling((prose) => prose.replace(LETTER_BEFORE_LETTER, `$&${ZERO_WIDTH_SPACE}`)),
};
