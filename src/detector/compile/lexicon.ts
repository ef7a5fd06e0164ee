import { LONGEST_STEM, plain, split } from "../phrases/tokens.js";
import { type Lexicon, NO_GROUP } from "../tables.js";
import { pack } from "./rows.js";

const SIMPLE_TERM = /^[a-z]+(?: [a-z]+)*$/;
const MARK = /^[.!?,:;"(){}[\]<>|=#*@$\n]$/;

/** In a phrase, these stand for the groups `BOUNDARIES` and `NUMBERS`. No spelling of a term has a capital. */
const WILDCARDS = new Map([
  ["^", "BOUNDARY"],
  ["#", "NUMBER"],
]);

const isStem = (word: string) => word.length > 1 && word.endsWith("*");

function tokensOf(word: string): string[] {
  if (MARK.test(word)) return [word];
  if (!isStem(word)) return split(plain(word));
  const tokens = split(plain(word.slice(0, -1)));
  return tokens.map((token, at) => (at === tokens.length - 1 ? `${token.slice(0, LONGEST_STEM)}*` : token));
}

/** A term as a text's tokens would spell it, with a space between them. Throws if it has none. */
export function spell(term: string): string {
  if (SIMPLE_TERM.test(term)) return term;
  const tokens = term.split(" ").flatMap(tokensOf);
  if (tokens.length === 0) throw new SyntaxError(`"${term}" holds no word or punctuation mark`);
  return tokens.join(" ");
}

export const spellInPhrase = (term: string): string => WILDCARDS.get(term) ?? spell(term);

interface Node {
  readonly word: number;
  readonly children: Map<number, Node>;
  group: number;
}

/** Gives each distinct key a number, from 0 up. */
function numberIn(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}

/** `choices` gives, for each spelt term, the choices that it fits, in rising order. */
export function compileLexicon(choices: ReadonlyMap<string, readonly number[]>, typos: readonly string[]): Lexicon {
  const wildcards = [...WILDCARDS.values()];
  const groupChoices = wildcards.map((wildcard) => choices.get(wildcard) ?? []);
  const groups = new Map(wildcards.map((wildcard, group) => [wildcard, group]));
  const terms = [...choices]
    .filter(([term]) => !wildcards.includes(term))
    .map(([term, fits]) => ({ tokens: term.split(" "), fits }));
  const words = new Map<string, number>();
  for (const { tokens } of terms) numberIn(words, tokens[0] as string);
  const roots = words.size;

  const root: Node = { word: 0, children: new Map(), group: NO_GROUP };
  for (const { tokens, fits } of terms) {
    let node = root;
    for (const token of tokens) {
      const word = numberIn(words, token);
      if (!node.children.has(word)) node.children.set(word, { word, children: new Map(), group: NO_GROUP });
      node = node.children.get(word) as Node;
    }
    node.group = numberIn(groups, fits.join());
    groupChoices[node.group] = fits;
  }

  const childrenOf = ({ children }: Node) => [...children.values()].sort((a, b) => a.word - b.word);
  const nodes = childrenOf(root);
  const firstChildren = [nodes.length];
  for (const node of nodes) {
    if (node.children.size > 0) for (const child of childrenOf(node)) nodes.push(child);
    firstChildren.push(nodes.length);
  }
  return {
    words: [...words.keys()].join(" "),
    roots,
    nodeWords: new Int32Array(nodes.map(({ word }) => word)),
    firstChildren: new Int32Array(firstChildren),
    nodeGroups: new Int32Array(nodes.map(({ group }) => group)),
    groupChoices: pack(groupChoices),
    stems: [...words.keys()].filter(isStem),
    typos,
  };
}
