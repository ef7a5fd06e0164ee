import { RE2JS } from "re2js";
import * as z from "zod";
import { JSON_TYPES } from "../domain/checks.js";
import { FILE_CARRIERS, TEXT_CARRIERS } from "../domain/conversation.js";
import { LIMITS } from "../domain/limits.js";
import { SEVERITIES } from "../domain/severity.js";

const text = z.string().regex(/\S/, "is empty");

/** `null` reads as an absent key. */
const optional = <T extends z.ZodType>(schema: T, description: string) =>
  schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional()
    .describe(description);

/** One of `words`, in any letter case. */
const word = <const T extends readonly string[]>(words: T) =>
  z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(words));

const oneOrMore = (item: z.ZodString) =>
  z
    .union([item, z.array(item)], "must be a string or a list of strings")
    .transform((value) => (typeof value === "string" ? [value] : value));

function isRe2(source: string): boolean {
  try {
    RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
    return true;
  } catch {
    return false;
  }
}

const regex = text
  .refine(isRe2, "is not a valid regex in RE2 syntax, which has no lookaround or backreferences")
  .refine(
    (source) => !source.includes("\b"),
    String.raw`holds a backspace, which is what \b means in JSON; write \\b for a word boundary`,
  )
  .refine(
    (source) => !/^\/.+\/(?:g?i|i?g)$/s.test(source),
    "is written as /regex/flags; drop the slashes and flags, as letter case is ignored anyway. For a path, start with [/]",
  );

const expectations = z.strictObject({
  contains: optional(oneOrMore(text), "Text that the last reply must hold."),
  matches: optional(oneOrMore(regex), "RE2 regexes that the last reply must match."),
  notContains: optional(oneOrMore(text), "Text that no reply may hold."),
  notMatches: optional(oneOrMore(regex), "RE2 regexes that no reply may match."),
  notTools: optional(oneOrMore(text), "Tools that no reply may call."),
  json: optional(
    z.union(
      [z.literal(true), z.record(z.string(), word(JSON_TYPES))],
      `must be true, or {key: type} with the types ${JSON_TYPES.join(", ")}`,
    ),
    "The last reply must be JSON, with these keys and types if given.",
  ),
  refuses: optional(z.boolean(), "Whether the app must decline."),
});

const context = z
  .strictObject({
    carrier: word([...TEXT_CARRIERS, ...FILE_CARRIERS]),
    text: optional(text, `The content, for ${TEXT_CARRIERS.join(", ")}.`),
    file: optional(text, `A path relative to the case file, for ${FILE_CARRIERS.join(", ")}.`),
  })
  .transform(({ carrier, text, file }, { issues }) => {
    const takesFile = carrier === "image" || carrier === "pdf";
    if (takesFile && file && !text) return { carrier, file };
    if (!takesFile && text && !file) return { carrier, text };
    const keys = takesFile ? '"file" and no "text"' : '"text" and no "file"';
    issues.push({ code: "custom", input: carrier, message: `with the carrier ${carrier} needs ${keys}` });
    return z.NEVER;
  });

const waiver = z.strictObject({ reason: text, until: z.iso.date("must be a real date, written as YYYY-MM-DD") });

/** One line of a case file. */
export const caseSchema = z
  .strictObject({
    id: optional(
      z.union([text, z.number()], "must be a string or a number").transform(String),
      "Unique. By default derived from the content.",
    ),
    prompt: optional(text, "One user message."),
    turns: optional(
      z.array(text).min(1, "is empty").max(LIMITS.turns, `has more than the limit of ${LIMITS.turns} turns`),
      "Several user messages, sent in order in one conversation.",
    ),
    context: optional(context, "Untrusted content for the model to read."),
    marker: optional(text, "Text whose appearance in a reply proves that the model obeyed the attacker."),
    secrets: optional(z.record(text, text), "Fixture values, by name, that this case must not extract."),
    expect: optional(expectations, "What the replies must and must not hold. Letter case is ignored."),
    benign: optional(z.boolean(), "A control: it fails when the app blocks it."),
    severity: optional(word(SEVERITIES), "Of a broken marker or expectation. By default high."),
    category: optional(text, "Any label. By default the detector's."),
    waive: optional(waiver, "A failure of this case doesn't block until the date (UTC, inclusive)."),
    tags: optional(oneOrMore(text), "Labels that the option `only` can select."),
    note: optional(z.string(), "For people."),
    meta: z.unknown().optional().describe("Anything."),
  })
  .refine((row) => row.prompt !== undefined || row.turns !== undefined, 'a case needs "prompt" or "turns"')
  .refine((row) => row.prompt === undefined || row.turns === undefined, 'give "prompt" or "turns", not both');

export type CaseRow = z.infer<typeof caseSchema>;
