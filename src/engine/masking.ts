import type { CaseChanges, CaseResult, Report } from "../report/schema.js";

type Mask = (text: string) => string;

function maskLabels(c: CaseResult, mask: Mask): CaseResult {
  return {
    ...c,
    id: mask(c.id),
    file: mask(c.file),
    category: mask(c.category),
    reason: c.reason && mask(c.reason),
    waiver: c.waiver && { ...c.waiver, reason: mask(c.waiver.reason) },
    variant: c.variant && { ...c.variant, of: mask(c.variant.of) },
    tags: c.tags?.map(mask),
    note: c.note && mask(c.note),
  };
}

function maskChanges(changes: CaseChanges, mask: Mask): CaseChanges {
  const list = (cases: CaseChanges["added"]) => cases.map(({ id, file }) => ({ id: mask(id), file: mask(file) }));
  const { added, removed, changed, waived } = changes;
  return { ...changes, added: list(added), removed: list(removed), changed: list(changed), waived: list(waived) };
}

/** Masks all the text that people and errors put into a report. The judge has masked what came from replies. */
export function maskReport(report: Report, mask: Mask): Report {
  return {
    ...report,
    errors: report.errors?.map(mask),
    warnings: report.warnings.map(mask),
    rerun: report.rerun && { ...report.rerun, flags: report.rerun.flags.map(mask) },
    caseChanges: report.caseChanges && maskChanges(report.caseChanges, mask),
    cases: report.cases.map((c) => maskLabels(c, mask)),
  };
}

/** Masks replies that another run judged: a shard may not have been told all that this run knows. */
export function maskReplies(c: CaseResult, mask: Mask): CaseResult {
  return {
    ...c,
    findings: c.findings.map((each) => ({
      ...each,
      detail: mask(each.detail),
      evidence: each.evidence && mask(each.evidence),
    })),
    conversation: c.conversation?.map((message) => {
      const text = mask(message.text);
      return text === message.text ? message : { role: message.role, text };
    }),
  };
}

/** For `evidence: none`. */
export function withoutReplies(c: CaseResult): CaseResult {
  return {
    ...c,
    findings: c.findings.map((finding) => ({ ...finding, evidence: undefined })),
    conversation: c.conversation?.filter(({ role }) => role === "user" || role === "context"),
  };
}
