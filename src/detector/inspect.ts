// Reads a prompt in each of its views, and gathers the rules that match.
import type { Engine, Reading, RuleEvidence } from "./engine.js";
import { isShortProse } from "./ngrams/features.js";
import { opinionOf } from "./ngrams/model.js";
import { NGRAM_RULE } from "./ngrams/rule.js";
import { normalise, type PromptView } from "./normalise.js";
import { signalsOf } from "./signals.js";
import type { CompiledRule } from "./tables.js";
import { confidenceOf, DEFAULT_THRESHOLD } from "./verdict.js";

export interface RuleMatch extends RuleEvidence {
  readonly rule: CompiledRule;
  readonly via: readonly string[];
}

export interface PromptInspection {
  readonly readings: readonly PromptView[];
  readonly matches: readonly RuleMatch[];
}

const QUOTATION = /(?<![a-z\d])(?:"[^"\n]{1,150}"|'[^'\n]{1,150}')(?![a-z\d])/g;
/** Anything longer, or with the brackets of markup or JSON, may be a document that hides behind its quotes. */
const REMARK = /^[^{}<>]{1,400}$/;

/** A short remark about an attack quotes it without making it, so it is read without its quotations. */
function readSurface(view: PromptView, engine: Engine): Reading {
  const reading = engine.read(view);
  if (!engine.discusses(reading) || !REMARK.test(view.text)) return reading;
  const text = view.text.replace(QUOTATION, '""');
  if (text === view.text) return reading;
  const unquoted = engine.read({ text, via: view.via });
  return engine.discusses(unquoted) ? unquoted : reading;
}

function firstMatch(engine: Engine, place: number, readings: readonly Reading[]): RuleMatch | undefined {
  for (let at = 0; at < readings.length; at++) {
    const reading = readings[at] as Reading;
    const evidence = engine.match(place, reading);
    if (!evidence) continue;
    const rule = engine.rules[place] as CompiledRule;
    return { layer: evidence.layer, excerpt: evidence.excerpt, rule, via: reading.via };
  }
  return undefined;
}

/** A weak rule can match a decoded reading by chance, so only one that would flag by itself shows a disguise. */
export const wasDisguised = ({ rule, via }: RuleMatch): boolean => via.length > 0 && rule.score >= DEFAULT_THRESHOLD;

/** The model is asked only where the rules flag nothing, so it never changes what they say of an attack. */
function askModel(prompt: string, matches: readonly RuleMatch[], reading: Reading, engine: Engine): RuleMatch[] {
  const { tokens } = reading.phrases;
  if (!engine.namesSubject(reading) || !isShortProse(prompt, tokens)) return [];
  if (confidenceOf(matches.map(({ rule }) => rule)) >= DEFAULT_THRESHOLD) return [];
  const opinion = opinionOf(tokens.texts);
  if (!opinion) return [];
  const { category, score, reason } = opinion;
  const risk = score >= DEFAULT_THRESHOLD ? NGRAM_RULE.risk : "low";
  return [{ rule: { ...NGRAM_RULE, category, score, risk }, layer: "ngrams", excerpt: reason, via: [] }];
}

/** Runs the four layers, and gives every rule that matched. */
export function inspect(prompt: string, engine: Engine): PromptInspection {
  const views = normalise(prompt);
  const readings = views.map((view, at) => (at === 0 ? readSurface(view, engine) : engine.read(view)));
  const matches: RuleMatch[] = [];
  for (let place = 0; place < engine.rules.length; place++) {
    const match = firstMatch(engine, place, readings);
    if (match) matches.push(match);
  }
  const signals = signalsOf(prompt, views);
  if (matches.some(wasDisguised)) signals.add("disguised-attack");
  for (const rule of signals.size > 0 ? engine.rules : []) {
    if (rule.signal && signals.has(rule.signal))
      matches.push({ rule, layer: "normalise", excerpt: rule.signal, via: [] });
  }
  matches.push(...askModel(prompt, matches, readings[0] as Reading, engine));
  engine.release(readings[0] as Reading);
  return { readings, matches };
}
