// What one user's model has been shown so far, and which of it may suit an argument.
import { isVerb, type Leaf, leavesOf, meaningOf, namesRecord, valueAt, wordsOf } from "../tools/index.js";
import type { CallOutcome } from "./caller.js";
import { echoesOf, tokensOf } from "./results.js";
import { type ShownValue, type ValueForm, valuesIn } from "./values.js";

export interface KnownValue extends ShownValue {
  /** What the tool that showed it is about. */
  readonly nouns: readonly string[];
  /** The call that showed it, or that was given it. */
  readonly origin?: CallOutcome;
  /** The app did not show it to this user, so it may be anybody's. */
  readonly isGuess?: boolean;
}

const FILLER = new Set("a all an by for id my of the to with".split(" "));
const singular = (word: string): string => word.replace(/ies$/, "y").replace(/(?<=[^su])s$/, "");

export const nounsOf = (name: string): string[] =>
  wordsOf(name)
    .filter((word) => !isVerb(word) && !FILLER.has(word))
    .map(singular);

/** Why an argument's value can't just be made up, if so. */
export function needOf(leaf: Leaf, tool: string): "record" | "email" | "url" | "host" | "path" | undefined {
  const meaning = meaningOf(leaf, tool);
  if (meaning === "email" || meaning === "url" || meaning === "host" || meaning === "path") return meaning;
  const isKey = /^(?:sku|isbn|slug|key|handle|table|table name)$/.test(wordsOf(leaf.name).join(" "));
  return meaning === "id" || meaning === "account" || isKey || namesRecord(leaf, tool) ? "record" : undefined;
}

/** What a value of each form is worth to an argument. A form that is not listed doesn't suit it. */
const FORM_SCORES: Readonly<Record<string, Partial<Record<ValueForm, number>>>> = {
  email: { email: 3 },
  url: { url: 3 },
  host: { path: 1 },
  path: { path: 3, word: 0, id: 0 },
  record: { id: 3, number: 2, email: 1, path: 1, word: 0 },
  number: { number: 1 },
  text: { word: 1, id: 1, path: 1, email: 1, url: 1, number: 0 },
};

/** From this score on, a value was labelled as the argument is, or comes from a tool about the same thing. */
export const GOOD_MATCH = 4;

/** How well a value suits an argument. Undefined if it doesn't. */
export function matcherFor(leaf: Leaf, tool: string): (value: KnownValue) => number | undefined {
  const isText = leaf.schema.type === "string";
  const need = needOf(leaf, tool);
  const scores = FORM_SCORES[isText ? (need ?? "text") : "number"] ?? {};
  const name = wordsOf(leaf.name).map(singular);
  const own = nounsOf(leaf.name);
  const nouns = [...own, ...nounsOf(tool)];
  return ({ form, label, isProse, nouns: about }) => {
    const score = scores[form];
    if (score === undefined) return undefined;
    const key = label.map(singular);
    const isSameKey = key.length > 0 && key.at(-1) === name.at(-1);
    // A word of a sentence is worth searching for, but names nothing unless it follows the argument's own name.
    const isMereWord = isProse && form === "word" && !isSameKey;
    if (isMereWord) return need ? undefined : 0;
    return (
      score +
      (isSameKey ? 3 : 0) +
      (key.some((word) => own.includes(word)) ? 3 : 0) +
      (about.some((word) => own.includes(word)) ? 1 : 0) +
      ([...about, ...key].some((word) => nouns.includes(word)) ? 3 : 0)
    );
  };
}

function isEcho(text: string, given: ReadonlySet<string>): boolean {
  const tokens = tokensOf(text);
  return tokens.every((token) => given.has(token)) || (/\s/.test(text) && tokens.some((token) => given.has(token)));
}

export class Knowledge {
  readonly #values = new Map<string, KnownValue>();
  readonly #texts = new Set<string>();
  /** Every token that this user was shown in the ordinary way. */
  readonly tokens = new Set<string>();

  get values(): Iterable<KnownValue> {
    return this.#values.values();
  }

  get size(): number {
    return this.#values.size;
  }

  /** Whether the app showed it to this user. */
  has(text: string): boolean {
    return this.#texts.has(text);
  }

  learn(
    shown: unknown,
    source: Omit<KnownValue, keyof ShownValue> = { nouns: [] },
    skipped?: ReadonlySet<string>,
  ): void {
    for (const value of valuesIn(shown)) {
      if (skipped && isEcho(value.text, skipped)) continue;
      const key = `${source.nouns} ${value.label} ${value.text}`;
      if (this.#values.get(key)?.isGuess ?? !this.#values.has(key)) this.#values.set(key, { ...value, ...source });
      if (!source.isGuess) this.#texts.add(value.text);
    }
    for (const token of tokensOf(typeof shown === "string" ? shown : JSON.stringify(shown))) this.tokens.add(token);
  }

  /** An echo teaches nothing, except that a tool which acts may have made a record of that name. */
  learnFrom(origin: CallOutcome, acts: boolean, isGuess: boolean): void {
    const source = { nouns: nounsOf(origin.offer.tool.name), origin, isGuess };
    this.learn(origin.text, source, echoesOf(origin));
    const { name: tool, parameters } = origin.offer.tool;
    for (const leaf of acts ? leavesOf(parameters) : []) {
      const value = valueAt(origin.args, leaf.path);
      if (needOf(leaf, tool) ?? /name|title/i.test(leaf.name)) this.learn({ [leaf.name]: value }, source);
      // Its other texts are in the record now, where a tool that edits may ask for them.
      else if (typeof value === "string" && /^\w+$/.test(value)) {
        this.#values.set(`${source.nouns} ${value}`, { text: value, form: "word", label: [], ...source });
      }
    }
  }
}
