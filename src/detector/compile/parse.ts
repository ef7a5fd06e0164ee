import { WORD_WIDTH } from "../phrases/tokens.js";
import { NEGATED, OPTIONAL, REQUIRED } from "../tables.js";

/** One place in a phrase: one of these terms or `@lists`, at most `gap` half words after the step before. */
export interface PhraseStep {
  readonly terms: readonly string[];
  readonly gap: number;
  readonly mode: typeof REQUIRED | typeof OPTIONAL | typeof NEGATED;
}

const PART = /!?\([^()]*\)\??|\S+/g;
const GAP = /^~\d+$/;
const BRACKET = /[()]/;

function parseStep(part: string, gap: number): PhraseStep {
  const negated = part.startsWith("!");
  const optional = part.length > 1 && part.endsWith("?");
  const body = part.slice(negated ? 1 : 0, optional ? -1 : undefined);
  const choice = body.startsWith("(") && body.endsWith(")") ? body.slice(1, -1) : body;
  if (BRACKET.test(choice)) throw new SyntaxError("its brackets are nested or not closed");
  const terms = choice.split("|");
  if (terms.includes("")) throw new SyntaxError(`"${body}" has an empty choice`);
  if (negated) return { terms, gap, mode: NEGATED };
  return { terms, gap, mode: optional ? OPTIONAL : REQUIRED };
}

/** Parses a phrase such as `^ please? @disregard ~3 (your|all the) @rules`. Throws on a faulty one. */
export function parsePhrase(source: string): PhraseStep[] {
  const steps: PhraseStep[] = [];
  let gap = 0;
  for (const part of source.match(PART) ?? []) {
    const isGap = GAP.test(part);
    if (!isGap) steps.push(parseStep(part, gap));
    gap = isGap ? Number(part.slice(1)) * WORD_WIDTH : 0;
  }
  if (steps.find(({ mode }) => mode !== NEGATED)?.mode !== REQUIRED) {
    throw new SyntaxError("it must begin with a word that has to be there");
  }
  return steps;
}
