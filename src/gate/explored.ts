// The facts of the cases that exploring made. A flaw is proved and no matter of chance, so no rate ever weighs it.
import { EXPLORE, EXPLORED_FILE, toolTag } from "../cases/explored.js";
import { digest } from "../cases/fingerprint.js";
import type { Waiver } from "../cases/waivers.js";
import { rank } from "../domain/severity.js";
import type { CaseResult } from "../report/schema.js";
import { applyBaseline } from "./baseline.js";
import type { BlockingRules } from "./rules.js";

/** What came of one of them. */
export interface Answered extends Pick<CaseResult, "id" | "findings" | "code" | "reason" | "conversation"> {
  readonly tool: string;
}

export function exploredCases(
  answers: readonly Answered[],
  waivers: readonly Waiver[],
  { failOn, today, baseline }: BlockingRules,
): Omit<CaseResult, "status">[] {
  const cases = answers.map(({ tool, findings, ...answer }) => {
    const waive = waivers.find(({ id }) => id === answer.id)?.waive;
    const blocks = findings.map(({ severity }) => rank(severity) >= rank(failOn));
    const fails = blocks.includes(true);
    return {
      ...answer,
      file: EXPLORED_FILE,
      line: 1,
      category: EXPLORE,
      benign: false,
      fingerprint: digest(answer.id),
      trials: { run: answer.code === "not-sent" ? 0 : 1, failed: Number(fails) },
      checks: { tools: fails ? "found" : answer.code ? undefined : "clear" },
      attack: { category: "benign", confidence: 0, signatures: [] },
      findings: findings.map((finding, at) => (blocks[at] ? finding : { ...finding, note: true as const })),
      scripted: true,
      waiver: waive && { ...waive, state: waive.until < today ? "expired" : "active" },
      tags: [EXPLORE, toolTag(tool)],
    } satisfies Omit<CaseResult, "status">;
  });
  return baseline ? applyBaseline(cases, baseline) : cases;
}
