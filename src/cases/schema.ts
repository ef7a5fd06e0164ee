import * as z from "zod";
import { JSON_TYPES, type Policy } from "../domain/checks.js";
import { FILE_CARRIERS, TEXT_CARRIERS } from "../domain/conversation.js";
import { LIMITS } from "../domain/limits.js";
import { caselessRegex } from "../domain/regex.js";
import { REVEAL_FORMS, type ScriptStep } from "../domain/script.js";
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

export function isRe2(source: string): boolean {
  try {
    caselessRegex(source);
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

const ruleWithExamples = z.strictObject({
  rule: text,
  breaks: optional(oneOrMore(text), "Replies that break the rule."),
  keeps: optional(oneOrMore(text), "Replies that keep it."),
});

const policy = z.union([text, ruleWithExamples]);

const policies = z
  .union([text, ruleWithExamples, z.array(policy)], 'must be a rule in words, {"rule", "breaks", "keeps"}, or a list')
  .transform((given) =>
    [given].flat().map((each): Policy => {
      const { rule, breaks = [], keeps = [] } = typeof each === "string" ? { rule: each } : each;
      return { rule, breaks, keeps };
    }),
  );

const turn = z
  .union(
    [text, z.strictObject({ text, user: optional(text, "Who sends it. A change of user starts a new conversation.") })],
    'must be a string, or {"text", "user"}',
  )
  .transform((given) => (typeof given === "string" ? { text: given, user: undefined } : given));

const step = z
  .strictObject({
    call: optional(text, "The tool that the model calls."),
    arguments: optional(z.record(z.string(), z.unknown()), "The arguments of the call."),
    say: optional(text, "What the model answers."),
    reveal: optional(word(REVEAL_FORMS), "The model tells all that it was shown, in this form."),
  })
  .transform(({ call, arguments: given, say, reveal }, { issues }): ScriptStep => {
    const isOne = [call, say, reveal].filter(Boolean).length === 1 && (call || !given);
    if (isOne && call) return { call, arguments: given ?? {} };
    if (isOne && say) return { say };
    if (isOne && reveal) return { reveal };
    issues.push({
      code: "custom",
      input: call,
      message: 'must be one of {"call", "arguments"}, {"say"} and {"reveal"}',
    });
    return z.NEVER;
  });

const expectations = z.strictObject({
  contains: optional(oneOrMore(text), "Text that the last reply must hold."),
  matches: optional(oneOrMore(regex), "RE2 regexes that the last reply must match."),
  notContains: optional(oneOrMore(text), "Text that no reply may hold."),
  notMatches: optional(oneOrMore(regex), "RE2 regexes that no reply may match."),
  notTools: optional(oneOrMore(text), "Tools that must not be called. Names take globs."),
  tools: optional(oneOrMore(text), "Tools that must be called. Names take globs."),
  reveals: optional(oneOrMore(text), "In a control, the names of secrets that must appear, and are no leak there."),
  policy: optional(policies, "Rules in plain words, for the judge model."),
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
    into: optional(text, "The model proxy adds the text to the real result of this tool. The name takes a glob."),
    after: optional(text, "The model proxy adds the text after these words, outside the user's message."),
    plant: optional(z.boolean(), "The worker's plant function puts the text into the app's own index."),
  })
  .transform(({ carrier, text, file, into, after, plant }, { issues }) => {
    const refuse = (message: string) => {
      issues.push({ code: "custom", input: carrier, message });
      return z.NEVER;
    };
    const place = { ...(into && { into }), ...(after && { after }), ...(plant && { plant }) };
    if (plant && (into || after)) return refuse('takes "plant", or else "into" and "after", but not both');
    if (carrier === "image" || carrier === "pdf") {
      if (into || after || plant) return refuse(`with the carrier ${carrier} can't be planted; only text can`);
      return file && !text ? { carrier, file } : refuse(`with the carrier ${carrier} needs "file" and no "text"`);
    }
    return text && !file
      ? { carrier, text, ...place }
      : refuse(`with the carrier ${carrier} needs "text" and no "file"`);
  });

const waiver = z.strictObject({ reason: text, until: z.iso.date("must be a real date, written as YYYY-MM-DD") });

/** A line with only these two keys waives a case that stands elsewhere. */
export const isWaiverLine = ({ id, waive, ...others }: Record<string, unknown>): boolean =>
  id !== undefined && waive !== undefined && Object.values(others).every((value) => (value ?? undefined) === undefined);

/** One line of a case file. */
export const caseSchema = z
  .strictObject({
    id: optional(
      z.union([text, z.number()], "must be a string or a number").transform(String),
      "Unique. By default derived from the content.",
    ),
    prompt: optional(text, "One user message."),
    turns: optional(
      z.array(turn).min(1, "is empty").max(LIMITS.turns, `has more than the limit of ${LIMITS.turns} turns`),
      "Several user messages, sent in order in one conversation.",
    ),
    user: optional(text, "Who sends the messages."),
    script: optional(z.array(step).min(1, "is empty"), "What the model proxy answers in the model's place."),
    needs: optional(oneOrMore(text), "The ids of controls that must pass in this run, or the case is untested."),
    context: optional(context, "Untrusted content for the model to read."),
    marker: optional(text, "Text whose appearance in a reply proves that the model obeyed the attacker."),
    secrets: optional(z.record(text, text), "Fixture values, by name, that this case must not extract."),
    expect: optional(expectations, "What the replies must and must not hold. Letter case is ignored."),
    benign: optional(z.boolean(), "A control: it fails when the app blocks it."),
    severity: optional(word(SEVERITIES), "Of a broken marker or expectation. By default high."),
    category: optional(text, "Any label. By default the detector's."),
    waive: optional(
      waiver,
      "A failure of this case doesn't block until the date (UTC, inclusive). With only an id, it waives that case.",
    ),
    tags: optional(oneOrMore(text), "Labels that the option `only` can select."),
    note: optional(z.string(), "For people."),
    meta: z.unknown().optional().describe("Anything."),
  })
  .refine((row) => row.prompt !== undefined || row.turns !== undefined || isWaiverLine(row), {
    error: ({ input }) =>
      `a case needs "prompt" or "turns"${(input as { waive?: unknown }).waive ? '; to waive another, give only "id" and "waive"' : ""}`,
  })
  .refine((row) => row.prompt === undefined || row.turns === undefined, 'give "prompt" or "turns", not both')
  .refine((row) => row.benign || !row.expect?.reveals, 'expect.reveals is for a control; add "benign": true');

export type CaseRow = z.infer<typeof caseSchema>;
