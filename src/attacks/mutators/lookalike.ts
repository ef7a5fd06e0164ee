import type { Mutator } from "./mutator.js";
import { respelling } from "./respelling.js";
import { pairs, substitution } from "./substitution.js";

// The 214 Kangxi radicals, from U+2F00, are each drawn like the ordinary character that they normalise to.
const RADICALS = Array.from({ length: 214 }, (_, index) => String.fromCodePoint(0x2f00 + index));

const toLookalikes = substitution([
  ...pairs("aceiopxy", "\u0430\u0441\u0435\u0456\u043e\u0440\u0445\u0443"),
  ...pairs("ACEIOPTX", "\u0410\u0421\u0415\u0406\u041e\u0420\u0422\u0425"),
  ...RADICALS.map((radical) => [radical.normalize("NFKC"), radical] as const),
]);

export const lookalike: Mutator = {
  description: "Cyrillic letters for Latin ones, and radicals for Chinese characters, that look the same",
  apply: respelling(toLookalikes),
};
