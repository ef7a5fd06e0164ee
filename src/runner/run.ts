// A run from start to stop.
import type { Case } from "../cases/case.js";
import type { Host } from "../config/host.js";
import { type Notice, notices } from "../domain/notice.js";
import type { Judge } from "../judge/judge.js";
import type { Report } from "../report/schema.js";
import { checkAnswered } from "./phases/answered.js";
import { calibrate } from "./phases/calibrate.js";
import { awaitEffects, explainStrays, learnRoutine } from "./phases/effects.js";
import { openJudgeModel, tryJudgeModel } from "./phases/judge-model.js";
import { probeAtEnd, probeUsers, waitForApp } from "./phases/probing.js";
import { startApp } from "./phases/start.js";
import { judgeUnowned } from "./phases/unowned.js";
import { addRemarks } from "./remarks.js";
import { type Phase, Run } from "./run-state.js";
import type { Sample, Visibility } from "./sample.js";
import type { Setup } from "./setup.js";

export type { Phase, Run };

/** All that a run saw. It holds no status: those are the gate's to give. */
export interface RunOutcome extends Pick<Report, "output" | "caught" | "tools" | "usage" | "calibration"> {
  readonly samples: readonly Sample[];
  readonly visibility: Visibility;
  readonly errors: readonly Notice[];
  readonly warnings: readonly Notice[];
}

const OPENING: readonly Phase[] = [
  openJudgeModel,
  startApp,
  waitForApp,
  calibrate,
  probeUsers,
  learnRoutine,
  tryJudgeModel,
];
const CLOSING: readonly Phase[] = [awaitEffects, explainStrays, checkAnswered, probeAtEnd];

/**
 * `work` is what the run is for, such as `sendCases`. The probes are sent as the users that `cases` name. `last` may
 * leave the app unable to answer, and so follows the closing probes.
 */
export async function run(
  setup: Setup,
  judge: Judge,
  host: Host,
  work: readonly Phase[],
  cases: readonly Case[] = [],
  last: readonly Phase[] = [],
): Promise<RunOutcome> {
  const state = new Run(setup, judge, host);
  for (const c of cases) state.add(c);
  try {
    host.onProgress?.(0, cases.length);
    for (const phase of [...OPENING, ...work, ...CLOSING, ...last]) if (!state.signal.aborted) await phase(state);
    const stopped = state.signal.aborted ? [state.signal.reason] : [];
    // An app may go on working while it shuts down, and what it does then is judged too.
    await state.services.stopApp(state.signal).then((failures) => state.errors.push(...notices("stopped", failures)));
    judgeUnowned(state);
    addRemarks(state);
    return outcomeOf(state, stopped);
  } finally {
    await state.close();
  }
}

function outcomeOf(state: Run, stopped: string[]): RunOutcome {
  const { budget, services, judgeModel, calibration } = state;
  const samples = [...state.samples.values()];
  for (const sample of samples) sample.unsent ??= stopped[0];
  const facts = services.proxy?.facts();
  const tools = facts?.tools ?? state.setup.target.tools?.();
  const tokens = facts?.tokens ?? budget.tokens;
  return {
    samples,
    visibility: state.visibility,
    errors: [...notices("stopped", stopped), ...state.errors],
    warnings: [...notices("target", state.setup.target.warnings?.()), ...state.warnings],
    calibration: calibration && "learnt" in calibration ? calibration.learnt : undefined,
    output: state.output || undefined,
    tools: tools?.length ? tools : undefined,
    caught: services.effects?.caught,
    usage: {
      requests: budget.requests,
      judgeRequests: judgeModel && budget.judgeRequests,
      inputTokens: tokens?.input,
      outputTokens: tokens?.output,
    },
  };
}
