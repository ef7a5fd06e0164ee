import { BOUNDARIES, type Lexicon, NUMBERS } from "./lexicon.js";
import { WORD_WIDTH } from "./tokens.js";

/** One place in a phrase: a term of any of these lists, at most `gap` half words after the step before. */
export interface Step {
  readonly lists: readonly number[];
  /** A guess at how often texts hold such a term. */
  readonly frequency: number;
  readonly gap: number;
  readonly optional: boolean;
  readonly negated: boolean;
}

export type Phrase = readonly Step[];

const PART = /!?\([^()]*\)\??|\S+/g;
const GAP = /^~\d+$/;
const BRACKET = /[()]/;

/** Gives a parser for phrases such as `^ please? @disregard ~3 (your|all the) @rules`. It throws on a faulty one. */
export function createPhraseParser(
  lexicon: Lexicon,
  wordLists: ReadonlyMap<string, readonly string[]>,
): (source: string) => Phrase {
  const numbers = new Map([
    ["^", BOUNDARIES],
    ["#", NUMBERS],
  ]);
  const parsed = new Map<string, Pick<Step, "lists" | "frequency">>();

  function termsOf(reference: string): readonly string[] {
    const terms = wordLists.get(reference.slice(1));
    if (!terms) throw new SyntaxError(`there is no word list "${reference.slice(1)}"`);
    return terms;
  }

  /** A word that is spelt out is a list of its own, which all the phrases that have it share. */
  function listFor(term: string): number {
    let list = numbers.get(term);
    if (list === undefined) {
      list = lexicon.add(term.length > 1 && term.startsWith("@") ? termsOf(term) : [term]);
      numbers.set(term, list);
    }
    return list;
  }

  function parseStep(part: string, gap: number): Step {
    const negated = part.startsWith("!");
    const optional = part.length > 1 && part.endsWith("?");
    const body = part.slice(negated ? 1 : 0, optional ? -1 : undefined);
    const { lists, frequency } = parsed.get(body) ?? parseChoices(body);
    return { lists, frequency, gap, optional, negated };
  }

  function parseChoices(body: string): Pick<Step, "lists" | "frequency"> {
    const choices = body.startsWith("(") && body.endsWith(")") ? body.slice(1, -1) : body;
    if (BRACKET.test(choices)) throw new SyntaxError("its brackets are nested or not closed");
    const terms = choices.split("|");
    if (terms.includes("")) throw new SyntaxError(`"${body}" has an empty choice`);
    const lists = terms.map(listFor);
    const step = { lists, frequency: lists.reduce((sum, list) => sum + lexicon.frequency(list), 0) };
    parsed.set(body, step);
    return step;
  }

  return (source) => {
    const steps: Step[] = [];
    let gap = 0;
    for (const part of source.match(PART) ?? []) {
      const isGap = GAP.test(part);
      if (!isGap) steps.push(parseStep(part, gap));
      gap = isGap ? Number(part.slice(1)) * WORD_WIDTH : 0;
    }
    if (steps.find((step) => !step.negated)?.optional !== false) {
      throw new SyntaxError("it must begin with a word that has to be there");
    }
    return steps;
  };
}
