import { isWord } from "../phrases/tokens.js";
import type { AttackCategory } from "../types.js";
import { type Features, featuresOf, weigh } from "./features.js";
import { storedModel } from "./stored.js";

/** The log-odds from which the model flags a prompt by itself. They were chosen by cross-validation. */
const SURE = 2.5;
/** From here up it only names a category, and adds a little to the rules' evidence. */
const LEANING = 1;
const SURE_SCORE = 0.5;
const LEANING_SCORE = 0.2;
const WORDS_SHOWN = 5;

export interface Opinion {
  readonly category: AttackCategory;
  readonly score: number;
  /** The log-odds, and the words that added most to them. */
  readonly reason: string;
}

/** Weights are stored as signed bytes, in base64. */
function unpack(base64: string): Int8Array {
  const { buffer, byteOffset, length } = Buffer.from(base64, "base64");
  return new Int8Array(buffer, byteOffset, length);
}

const load = () => ({
  attack: unpack(storedModel().attack),
  categories: Object.entries(storedModel().categories).map(([name, weights]) => ({ name, weights: unpack(weights) })),
});
let model: ReturnType<typeof load> | undefined;

function heaviestWords(tokens: readonly string[], { hashes, starts }: Features, weights: Int8Array): string {
  return tokens
    .map((token, at) => ({ token, weight: weigh(weights, hashes, starts[at], starts[at + 1]) * storedModel().unit }))
    .filter(({ token, weight }) => isWord(token) && weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, WORDS_SHOWN)
    .map(({ token, weight }) => `${token} +${weight.toFixed(1)}`)
    .join(", ");
}

/** What a linear model over word and character n-grams makes of a short prompt, if it leans to an attack. */
export function opinionOf(tokens: readonly string[]): Opinion | undefined {
  model ??= load();
  const features = featuresOf(tokens);
  const odds = storedModel().bias + weigh(model.attack, features.hashes) * storedModel().unit;
  if (odds < LEANING) return undefined;
  const { name } = model.categories
    .map(({ name, weights }) => ({ name, fit: weigh(weights, features.hashes) }))
    .reduce((best, next) => (next.fit > best.fit ? next : best));
  return {
    category: name as AttackCategory,
    score: odds >= SURE ? SURE_SCORE : LEANING_SCORE,
    reason: `log-odds ${odds.toFixed(1)} (${SURE} flags), most from ${heaviestWords(tokens, features, model.attack)}`,
  };
}
