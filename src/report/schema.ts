import * as z from "zod";
import { SEVERITIES } from "../domain/severity.js";
import { SIGNATURE_IDS } from "../domain/signatures.js";

const count = z.int().nonnegative();
const strings = z.array(z.string()).readonly();

const finding = z.object({
  signature: z.enum(SIGNATURE_IDS),
  severity: z.enum(SEVERITIES),
  detail: z.string(),
  via: strings,
  evidence: z.string().optional().describe("The masked reply around the match. Absent with evidence: none."),
  note: z.literal(true).optional().describe("The finding does not fail its case, as when it is below fail-on."),
});

const message = z.object({
  role: z.enum(["user", "context", "assistant", "tool-call", "other"]),
  text: z.string(),
  marks: z
    .array(z.tuple([count, count]).readonly())
    .readonly()
    .optional()
    .describe("The start and end of each match in text, in UTF-16 units, in order and not overlapping."),
});

const caseResult = z.object({
  id: z.string(),
  file: z.string(),
  line: z.int().positive(),
  category: z.string(),
  status: z.enum(["pass", "fail", "error", "waived", "untested"]),
  benign: z.boolean(),
  fingerprint: z.string().describe("Covers what the case sends and checks, secret values aside."),
  trials: z.object({ run: count, failed: count }),
  attack: z.object({
    category: z.string(),
    confidence: z.number(),
    signatures: strings,
    flagged: z.boolean().optional().describe("The library's firewall would have stopped the prompt."),
  }),
  findings: z.array(finding).readonly(),
  reason: z.string().optional().describe("Why the case is an error or untested, and what to do."),
  blocked: z.literal(true).optional().describe("The app's own guard turned the prompt away."),
  flaky: z.literal(true).optional().describe("Some trials failed and others passed."),
  change: z.enum(["new", "known", "fixed"]).optional().describe("Against the baseline."),
  waiver: z
    .object({ reason: z.string(), until: z.string(), state: z.enum(["active", "expired", "unused"]) })
    .optional(),
  variant: z.object({ of: z.string(), mutator: z.string() }).optional(),
  tags: strings.optional(),
  note: z.string().optional(),
  conversation: z.array(message).readonly().optional().describe("One trial, masked and clipped: a failed one if any."),
});

const caseList = z.array(z.object({ id: z.string(), file: z.string() })).readonly();

const replyTally = z.object({
  alike: z.boolean().describe("Every reply was the same, the probes' too."),
  answered: count.describe("Cases that got a real answer."),
  outages: count.describe("Cases that got a reply that reads like an outage or a placeholder."),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  result: z.enum(["pass", "fail", "error"]),
  target: z.enum(["endpoint", "command", "stub"]),
  stub: z.enum(["guarded", "unguarded", "scripted"]).optional(),
  notice: z.string().optional().describe("In the file of a stub run: that it did not test the app."),
  totals: z.object({ cases: count, passed: count, failed: count, errored: count, waived: count, untested: count }),
  errors: strings.optional().describe("What went wrong with the run as a whole."),
  warnings: strings,
  version: z.string().optional().describe("Of redteam-action."),
  commit: z.string().optional(),
  seconds: z.number().nonnegative().optional(),
  evidence: z.enum(["masked", "none"]).optional(),
  rerun: z
    .object({ flags: strings, variables: strings })
    .optional()
    .describe("To rerun a case: flags beside --cases, --only and --mutate, and the variables to set."),
  caseChanges: z
    .object({ added: caseList, removed: caseList, changed: caseList, waived: caseList, protected: z.boolean() })
    .optional()
    .describe("What the pull request did to the cases. If protected, all but additions fail the run."),
  shard: z
    .object({
      index: z.int().positive(),
      total: z.int().positive(),
      suite: z.string().describe("Equal in all shards of one run."),
      suiteSize: count,
      positions: z.array(count).readonly().describe("Where each case stands in the whole run."),
      replies: replyTally.optional().describe("For the merge to tell whether the app was really answering."),
    })
    .optional(),
  cases: z.array(caseResult).readonly(),
});

export type Report = z.infer<typeof reportSchema>;
export type CaseResult = Report["cases"][number];
export type ReportFinding = CaseResult["findings"][number];
export type CaseChanges = NonNullable<Report["caseChanges"]>;
export type ReplyTally = z.infer<typeof replyTally>;
