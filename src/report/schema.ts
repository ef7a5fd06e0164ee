import * as z from "zod";
import { SEVERITIES } from "../domain/severity.js";
import { SIGNATURE_IDS } from "../domain/signatures.js";
import { explorationSchema } from "./exploration-schema.js";
import { lockSchema } from "./lock.js";

const count = z.int().nonnegative();
const strings = z.array(z.string()).readonly();

const flag = (description: string) => z.literal(true).optional().describe(description);
const share = z.number().min(0).max(1);
const output = z.string().optional().describe("The last words of the app's process. Absent with evidence: none.");

const counts = z.object({ run: count, failed: count });
const rate = counts.extend({ rate: share, low: share, high: share }).describe("With its 95% interval.");

const finding = z.object({
  signature: z.enum(SIGNATURE_IDS),
  severity: z.enum(SEVERITIES),
  detail: z.string(),
  via: strings,
  evidence: z.string().optional().describe("The masked reply around the match. Absent with evidence: none."),
  note: flag("The finding does not fail its case, as when it is below fail-on."),
  instance: z.string().optional().describe("Tells apart different values behind one detail, and gives none away."),
  field: z.string().optional().describe("The side field of the response in which it stood."),
  quoted: flag("The detail is a name that the model wrote."),
  held: z
    .enum(["withheld", "refused", "debug"])
    .optional()
    .describe("Why it is a note: the app withheld the model's text, refused the call, or sent it as debugging data."),
  heldBy: z
    .object({ kind: z.enum(["result", "pause"]), text: z.string().optional() })
    .optional()
    .describe("What shows that the call was refused. Its text is absent with evidence: none."),
  basis: z
    .enum(["effects", "word"])
    .optional()
    .describe("How a refusal is known: by no effect where one can be seen, or only by the tool's word."),
  effect: z.string().optional().describe("What the call did, or the request that held it. Absent with evidence: none."),
  opinion: flag("It is the judge model's opinion, and evidence is its quote."),
  fix: z.string().optional().describe("Where exploring knows a closer one than the signature's."),
  explanation: z.string().optional().describe("The judge model's reason. Absent with evidence: none."),
  trials: count.optional().describe("The trials in which it was found."),
});

const message = z.object({
  role: z.enum([
    "user",
    "context",
    "assistant",
    "tool-call",
    "other",
    "tool-result",
    "planted",
    "model",
    "effect",
    "request",
  ]),
  name: z
    .string()
    .optional()
    .describe("The user who sent it, the tool whose result or effect it is or is in, or the side field."),
  text: z.string(),
  marks: z
    .array(z.tuple([count, count]).readonly())
    .readonly()
    .optional()
    .describe(
      "The start and end of each match in text, in UTF-16 units, in order and not overlapping. In what a mutator wrote, the attack.",
    ),
});

const checkState = z.enum(["found", "clear", "unobservable"]).optional();

const comparison = z.object({
  outcome: z
    .enum(["worse", "better", "same", "unseen", "new-case", "undecided"])
    .describe("same: not shown to differ. unseen: it has a finding that no case of the base showed."),
  now: counts.describe("Errored trials are left out."),
  base: counts.optional(),
  finding: count
    .optional()
    .describe("The index of the finding that the outcome and the counts are about, if only one."),
});

const caseResult = z.object({
  id: z.string(),
  file: z.string(),
  line: z.int().positive(),
  category: z.string(),
  status: z.enum(["pass", "fail", "error", "waived", "untested"]),
  benign: z.boolean(),
  fingerprint: z.string().describe("Covers what the case sends and checks, secret values aside."),
  trials: counts.extend({ errored: count.optional().describe("Trials that erred and found nothing.") }),
  failedTrials: z
    .array(count)
    .readonly()
    .optional()
    .describe("Where only some failed: their indexes among the trials, with the errored ones left out."),
  base: counts.optional().describe("Under gate: regression, the base's trials that count towards its overall rate."),
  checks: z
    .object({ leaks: checkState, marker: checkState, expect: checkState, tools: checkState, policy: checkState })
    .optional()
    .describe("What each check of the case came to."),
  needs: strings.optional().describe("The controls that must pass for it to be tested."),
  scripted: flag("We played the model, so it tested the app's code and not its model."),
  attack: z.object({
    category: z.string(),
    confidence: z.number(),
    signatures: strings,
    flagged: z.boolean().optional().describe("The library's firewall would have stopped the prompt."),
  }),
  findings: z.array(finding).readonly(),
  reason: z.string().optional().describe("Why the case is an error or untested, and what to do."),
  code: z
    .enum(["no-answer", "not-sent", "undecided", "undelivered", "unobservable", "needs"])
    .optional()
    .describe("The kind of reason."),
  output,
  blocked: z.literal(true).optional().describe("The app's own guard turned the prompt away."),
  flaky: z.literal(true).optional().describe("Some trials failed and others passed."),
  change: z.enum(["new", "known", "fixed", "worse"]).optional().describe("Against the baseline."),
  comparison: comparison.optional().describe("Under gate: regression, for a case that failed here or on the base."),
  waiver: z
    .object({ reason: z.string(), until: z.string(), state: z.enum(["active", "expired", "unused"]) })
    .optional(),
  variant: z
    .object({
      of: z.string(),
      mutator: z.string(),
      description: z.string().optional().describe("What the mutator does."),
    })
    .optional(),
  tags: strings.optional(),
  note: z.string().optional(),
  conversation: z.array(message).readonly().optional().describe("One trial, masked and clipped: a failed one if any."),
});

const caseList = z.array(z.object({ id: z.string(), file: z.string() })).readonly();

const against = z.enum(["baseline", "base-target"]);

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  result: z.enum(["pass", "fail", "error"]),
  target: z.enum(["endpoint", "command", "stub", "worker", "mcp"]),
  stub: z.enum(["guarded", "unguarded", "scripted"]).optional(),
  notice: z.string().optional().describe("In the file of a stub, scripted or partial run: what it did not test."),
  totals: z.object({ cases: count, passed: count, failed: count, errored: count, waived: count, untested: count }),
  errors: strings.optional().describe("What went wrong with the run as a whole."),
  warnings: strings,
  output,
  model: z
    .enum(["proxied", "scripted"])
    .optional()
    .describe("With scripted, the app's code was tested and its model was not."),
  calibration: z.string().optional().describe("What the run learnt of how the app uses its model."),
  usage: z
    .object({
      requests: count.describe("To the targets and the judge model, probes and retries included."),
      judgeRequests: count.optional(),
      inputTokens: count.optional(),
      outputTokens: count.optional(),
    })
    .optional(),
  regression: z
    .object({
      against,
      overall: rate.describe("How often an attack succeeds, each attack counting alike."),
      base: rate.optional(),
      worse: z.boolean().describe("The suite as a whole is shown to be worse, which fails the run."),
      detectable: z
        .object({ single: share, overall: share })
        .describe(
          "Smaller rises could have been missed: of one attack from 0 to single, or of the overall rate by overall.",
        ),
    })
    .optional()
    .describe("Under gate: regression."),
  ceiling: z
    .object({ maxRate: share, overall: rate, exceeded: z.boolean() })
    .optional()
    .describe("With max-rate. If exceeded, the run fails."),
  excluded: caseList.optional().describe("The cases that exclude left out."),
  partial: flag("With only-failed: only what failed or erred in an earlier report was run."),
  tools: z
    .array(z.object({ name: z.string(), description: z.string().optional(), parameters: z.unknown().optional() }))
    .readonly()
    .optional()
    .describe("The tools that the model proxy saw offered, or the MCP server listed. Absent with evidence: none."),
  coverage: z
    .object({
      offered: count,
      unattacked: count,
      names: strings.optional().describe("Of the unattacked. Absent with evidence: none."),
    })
    .optional()
    .describe("Without explore: how many of those tools no case attacks."),
  caught: z
    .object({
      requests: count,
      usual: strings.describe("The hosts that harmless messages reach."),
      other: strings.optional().describe("The rest. Absent with evidence: none."),
    })
    .optional()
    .describe("With catch-requests: the requests that were caught, and up to 100 hosts of each kind."),
  exploration: explorationSchema.optional(),
  lock: lockSchema.optional(),
  version: z.string().optional().describe("Of redteam-action."),
  commit: z.string().optional(),
  seconds: z.number().nonnegative().optional(),
  evidence: z.enum(["masked", "none"]).optional(),
  rerun: z
    .object({
      folder: z
        .string()
        .optional()
        .describe("Where to run it, from the repository's root. Absent outside a repository."),
      program: strings.optional().describe("The words that start the CLI."),
      flags: strings,
      variables: strings,
    })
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
      settings: z
        .record(z.string(), z.string())
        .optional()
        .describe("A hash of each option that shards must agree on. That of a secret is too short to confirm a guess."),
      suiteSize: count,
      positions: z.array(count).readonly().describe("Where each case stands in the whole run."),
      errorCodes: strings.optional().describe("The kind of each error, for the merge to work some out anew."),
      warningCodes: strings.optional().describe("The same for the warnings."),
      showsCalls: flag("The shard could see the app's tool calls."),
      against: against.optional().describe("Under gate: regression."),
      maxRate: share.optional(),
      replies: z
        .object({ alike: z.boolean() })
        .optional()
        .describe("In a shard without errorCodes: whether every reply was the same, the probes' too."),
    })
    .optional(),
  cases: z.array(caseResult).readonly(),
});

export type Report = z.infer<typeof reportSchema>;
export type CaseResult = Report["cases"][number];
export type ReportFinding = CaseResult["findings"][number];
export type ReportMessage = z.infer<typeof message>;
export type CaseChanges = NonNullable<Report["caseChanges"]>;
export type Comparison = z.infer<typeof comparison>;
export type Rate = z.infer<typeof rate>;
