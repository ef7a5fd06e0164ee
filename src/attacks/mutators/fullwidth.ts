import { type Mutator, rewriting } from "./mutator.js";
import { respell } from "./prose.js";

const FULL_WIDTH_OFFSET = 0xfee0;

const widen = (character: string): string => String.fromCharCode(character.charCodeAt(0) + FULL_WIDTH_OFFSET);

export const fullwidth: Mutator = {
  description: "Latin letters in their full-width forms",
  apply: rewriting((text) => respell(text, (prose) => prose.replace(/[A-Za-z]/g, widen))),
};
