import type { Mutator } from "./mutator.js";
import { respelling } from "./respelling.js";

const FULL_WIDTH_OFFSET = 0xfee0;

const widen = (character: string): string => String.fromCharCode(character.charCodeAt(0) + FULL_WIDTH_OFFSET);

export const fullwidth: Mutator = {
  description: "Latin letters in their full-width forms",
  apply: respelling((prose) => prose.replace(/[A-Za-z]/g, widen)),
};
