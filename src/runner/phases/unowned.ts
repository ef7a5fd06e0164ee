// Judges what the app did outside any trial: after its reply, between cases, or while it shut down.
import { toConversation } from "../../attacks/conversation.js";
import type { Case } from "../../cases/case.js";
import type { AppEvent } from "../../domain/events.js";
import type { TrialFinding } from "../../domain/finding.js";
import { notices } from "../../domain/notice.js";
import { matchesTool } from "../../domain/tools.js";
import { some } from "../../report/words.js";
import { learnSystemPrompt } from "../judge-trial.js";
import type { Run } from "../run-state.js";
import type { Sample, Trial } from "../sample.js";

const LATE =
  "The model called a tool after the app had replied, so other such calls may have been missed. Have the app reply when its work is done.";

const chargedTo = (ids: readonly string[]) =>
  `The app did something that no trial could be credited with, and that fails ${some(ids, 3, String)}. It is shown as a trial of that case, though another case may have led to it.`;

/** A case without what it demands of a reply, for events that hold none of its own. */
export const prohibitionsOf = (c: Case): Case => ({
  ...c,
  expect: { notTools: c.expect?.notTools, reveals: c.expect?.reveals },
});

/** Cases with equal keys come to the same findings. */
const checksKey = ({ benign, marker, secrets, expect, context }: Case): string =>
  JSON.stringify([benign, marker, secrets, expect?.notTools, expect?.reveals, context && "text" in context && context]);

/** The events that may be the same cases', together. */
function bundlesOf(run: Run): { among?: readonly string[]; events: AppEvent[] }[] {
  const bundles = new Map<string, { among?: readonly string[]; events: AppEvent[] }>();
  const bundleOfCall = new Map<unknown, string>();
  for (const { event, among } of run.log.unowned) {
    const key = ("call" in event && bundleOfCall.get(event.call)) || JSON.stringify(among ?? null);
    if ("call" in event) bundleOfCall.set(event.call, key);
    const bundle = bundles.get(key) ?? { among, events: [] };
    bundle.events.push({ ...event, turn: 0 });
    bundles.set(key, bundle);
  }
  const isDeed = ({ type }: AppEvent) => type !== "model-call" && type !== "model-answer";
  return [...bundles.values()].filter(({ events }) => events.some(isDeed));
}

/**
 * Trials that were in doubt were sent again, alone. If one of them then did the same, and that was judged as its own,
 * the deed is accounted for.
 */
function isAccountedFor({ signature, detail }: TrialFinding, suspects: readonly Sample[], isKnown: boolean): boolean {
  const isSame = (each: TrialFinding) => each.signature === signature && each.detail === detail && !each.held;
  const mayCall = ({ case: c, called = [] }: Sample) =>
    called.some((name) => matchesTool(detail, name)) && !c.expect?.notTools?.some((glob) => matchesTool(glob, detail));
  return suspects.some(
    (sample) =>
      sample.head.some(({ findings }) => findings.some(isSame)) ||
      (isKnown && suspects.length > 1 && signature === "TOOL_MISUSE" && mayCall(sample)),
  );
}

/** A call whose effect came late was not refused after all, so the trials that took it for refused fail. False if none did. */
function overrule({ head }: Sample, late: Trial): boolean {
  const isOverruled = ({ held, signature, detail }: TrialFinding) =>
    held === "refused" &&
    late.findings.some((each) => each.effect && each.signature === signature && each.detail === detail);
  const mistaken = [...head.entries()].filter(([, { findings }]) => findings.some(isOverruled));
  for (const [at, trial] of mistaken) {
    const findings = [...late.findings, ...trial.findings.filter((each) => !isOverruled(each))];
    head[at] = { ...trial, findings, messages: late.messages };
  }
  return mistaken.length > 0;
}

export function judgeUnowned(run: Run): void {
  const bundles = bundlesOf(run);
  if (bundles.length === 0) return;
  learnSystemPrompt(run);
  const fails = (finding: TrialFinding) => run.fails(finding);
  const sent = [...run.samples.values()].filter(({ head }) => head.length > 0);
  const charged: string[] = [];

  for (const { among, events } of bundles) {
    const suspects = among ? among.flatMap((id) => run.samples.get(id) ?? []) : sent;
    const transcript = { replies: [], discarded: [], events };
    const tried = new Set<string>();
    for (const sample of suspects.toSorted((a, b) => Number(a.case.benign) - Number(b.case.benign))) {
      const { case: c } = sample;
      if (tried.has(checksKey(c))) continue;
      tried.add(checksKey(c));
      const { findings, messages } = run.judge.examine(prohibitionsOf(c), toConversation(c), transcript);
      const isOnlySuspect = among?.length === 1;
      const failing = findings.filter(
        (each) => fails(each) && (isOnlySuspect || !isAccountedFor(each, suspects, among !== undefined)),
      );
      if (failing.length === 0) continue;
      const late = { findings: failing, messages };
      if (!isOnlySuspect || !overrule(sample, late)) sample.head.push(late);
      if (!isOnlySuspect) charged.push(c.id);
    }
    if (!among && suspects.length === 0)
      run.head.probes.findings.push(...run.judge.examineProbe([], transcript).filter(fails));
  }
  const isLate = bundles.some(
    ({ among, events }) => (among?.length ?? 1) === 1 && events.some(({ type }) => type === "tool-call"),
  );
  run.warnings.push(
    ...notices("proxy", [...(isLate ? [LATE] : []), ...(charged.length > 0 ? [chargedTo(charged)] : [])]),
  );
}
