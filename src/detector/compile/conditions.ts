import { ALL, ANY, CHOICE, type Conditions, NOT, PHRASE, REQUIRED } from "../tables.js";
import { spell, spellInPhrase } from "./lexicon.js";
import { parsePhrase } from "./parse.js";
import { pack } from "./rows.js";

type Named = ReadonlyMap<string, readonly string[]>;

const AND = " & ";
const CUE = /^(!?)%([\w-]+)$/;

/**
 * Compiles phrases that may be joined, as in `%asks & your @setup & !%advice`: each part has to be somewhere in the
 * text, or with `!` nowhere. `%asks` is a cue, a named set of phrases.
 */
export class ConditionCompiler {
  /** For each spelt term, the choices that it fits, in rising order. */
  readonly choicesByTerm = new Map<string, number[]>();
  readonly #lists: Named;
  readonly #cues: Named;
  readonly #speltLists = new Map<string, readonly string[]>();
  readonly #compiledCues = new Map<string, number>();
  readonly #numbers = new Map<string, number>();
  readonly #kinds: number[] = [];
  readonly #parts: (readonly number[])[] = [];
  readonly #needs: number[] = [];
  readonly #parents: number[][] = [];

  constructor(lists: Named, cues: Named) {
    this.#lists = lists;
    this.#cues = cues;
  }

  /** Gives the condition that one of the phrases matches. Throws on a faulty one. */
  anyOf(sources: readonly string[], within: readonly string[] = []): number {
    const parts = sources.map((source) => this.#allOf(source.split(AND), within));
    if (parts.length === 1) return parts[0] as number;
    const isAlwaysPossible = parts.some((part) => this.#needs[part] === 0);
    return this.#add(ANY, parts, isAlwaysPossible ? [] : parts);
  }

  finish(): Conditions {
    return {
      kinds: new Int32Array(this.#kinds),
      parts: pack(this.#parts),
      needs: new Int32Array(this.#needs),
      parents: pack(this.#parents),
    };
  }

  #allOf(sources: readonly string[], within: readonly string[]): number {
    const parts = sources.map((source) => {
      const [, negated, cue] = CUE.exec(source) ?? [];
      if (cue === undefined) return this.#phrase(source);
      return negated ? this.#add(NOT, [this.#cue(cue, within)], []) : this.#cue(cue, within);
    });
    return parts.length === 1 ? (parts[0] as number) : this.#add(ALL, parts, parts);
  }

  #cue(name: string, within: readonly string[]): number {
    const sources = this.#cues.get(name);
    if (!sources) throw new SyntaxError(`there is no cue "${name}"`);
    if (within.includes(name)) {
      const circle = [...within.slice(within.indexOf(name)), name].map((cue) => `%${cue}`).join(" uses ");
      throw new SyntaxError(`the cue "${name}" refers to itself: ${circle}`);
    }
    const condition = this.#compiledCues.get(name) ?? this.anyOf(sources, [...within, name]);
    this.#compiledCues.set(name, condition);
    return condition;
  }

  #phrase(source: string): number {
    const steps = parsePhrase(source).map(({ terms, gap, mode }) => [this.#choice(terms), gap, mode] as const);
    const required = steps.filter(([, , mode]) => mode === REQUIRED).map(([choice]) => choice);
    return this.#add(PHRASE, steps.flat(), required);
  }

  #choice(terms: readonly string[]): number {
    const key = `(${terms.join("|")})`;
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    const spelt = terms.map((term) => this.#spell(term));
    // Every text has a boundary.
    const choice = this.#create(key, CHOICE, [], terms.includes("^") ? 0 : 1);
    for (const list of spelt) {
      for (const term of list) {
        const choices = this.choicesByTerm.get(term);
        if (!choices) this.choicesByTerm.set(term, [choice]);
        else if (choices.at(-1) !== choice) choices.push(choice);
      }
    }
    return choice;
  }

  #spell(term: string): readonly string[] {
    if (term.length === 1 || !term.startsWith("@")) return [spellInPhrase(term)];
    const spelt = this.#speltLists.get(term) ?? this.#lists.get(term.slice(1))?.map(spell);
    if (!spelt) throw new SyntaxError(`there is no word list "${term.slice(1)}"`);
    this.#speltLists.set(term, spelt);
    return spelt;
  }

  /** The condition is possible once all of `needed` are, or for `ANY` one of them. */
  #add(kind: number, parts: readonly number[], needed: readonly number[]): number {
    const key = `${kind}:${parts.join()}`;
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    const awaited = new Set(needed.filter((part) => this.#needs[part] !== 0));
    const condition = this.#create(key, kind, parts, kind === ANY ? Math.min(awaited.size, 1) : awaited.size);
    for (const part of awaited) this.#parents[part]?.push(condition);
    return condition;
  }

  #create(key: string, kind: number, parts: readonly number[], needs: number): number {
    const condition = this.#kinds.length;
    this.#numbers.set(key, condition);
    this.#kinds.push(kind);
    this.#parts.push(parts);
    this.#needs.push(needs);
    this.#parents.push([]);
    return condition;
  }
}
