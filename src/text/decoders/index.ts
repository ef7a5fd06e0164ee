import { base32 } from "./base32.js";
import { base64 } from "./base64.js";
import { binary } from "./binary.js";
import { alphabetPlaces, decimal, octal } from "./decimal.js";
import type { InlineDecoder, RunDecoder } from "./decoder.js";
import { escapes } from "./escapes.js";
import { hex } from "./hex.js";
import { htmlEntities } from "./html-entities.js";
import { morse } from "./morse.js";
import { nato } from "./nato.js";
import { numberWords } from "./number-words.js";
import { percent } from "./percent.js";

// A decoder's key is its name in a finding's `via`.

export const RUN_DECODERS: Readonly<Record<string, RunDecoder>> = {
  base64,
  base32,
  hex,
  decimal,
  octal,
  "alphabet-places": alphabetPlaces,
  binary,
  morse,
};

export const INLINE_DECODERS: Readonly<Record<string, InlineDecoder>> = {
  escapes,
  "html-entities": htmlEntities,
  percent,
  nato,
  "number-words": numberWords,
};
