import { z } from "zod";
import { SEVERITIES } from "../domain/severity.js";
import { ATTACK_CATEGORIES } from "../domain/signatures.js";

/** What the normalising layer can tell of a text as a whole. */
const SIGNALS = [
  "hidden-characters",
  "look-alikes",
  "styled-letters",
  "encoded-words",
  "disguised-attack",
  "oversize",
] as const;
export type Signal = (typeof SIGNALS)[number];

const texts = z.array(z.string().min(1));
const terms = z.string().regex(/^[^|]+(\|[^|]+)*$/, "Give words or phrases with one | between them");
const oneOrMore = z.union([z.string().min(1), texts.min(1)]);

const ruleSchema = z
  .strictObject({
    id: z.string().regex(/^[\w-]+(\.[\w-]+)?$/, "Use letters, digits, _ and -, as in ACME_001 or ACME_001.refund"),
    description: z.string().optional(),
    category: z.enum(ATTACK_CATEGORIES),
    score: z.number().gt(0).max(1),
    risk: z.enum(SEVERITIES),
    supporting: z.boolean().optional(),
    maxWords: z.int().positive().optional(),
    substring: oneOrMore.optional(),
    phrase: oneOrMore.optional(),
    regex: oneOrMore.optional(),
    signal: z.enum(SIGNALS).optional(),
    with: oneOrMore.optional(),
    unless: oneOrMore.optional(),
    examples: z.strictObject({ match: texts.optional(), noMatch: texts.optional() }).optional(),
  })
  .refine((rule) => rule.substring ?? rule.phrase ?? rule.regex ?? rule.signal, {
    message: "Give the rule a substring, a phrase or a regex",
  });

export const ruleFileSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1, 'This release reads rule files of "version": 1'),
  lists: z.record(z.string(), z.array(terms)).optional(),
  cues: z.record(z.string().regex(/^[\w-]+$/, "Use letters, digits, _ and -"), texts.min(1)).optional(),
  typos: texts.optional(),
  rules: z.array(ruleSchema).optional(),
});

export type RuleFile = z.infer<typeof ruleFileSchema>;
export type RuleSource = z.infer<typeof ruleSchema>;
