// The loop over the cases: ask which trials to send, send them, and ask again.

import type { Case } from "../../cases/case.js";
import { digest } from "../../cases/fingerprint.js";
import { notices } from "../../domain/notice.js";
import { counted, some } from "../../report/words.js";
import type { Attempt } from "../attempt.js";
import { obstacleTo } from "../obstacles.js";
import { Proofs } from "../proof.js";
import type { Phase, Run } from "../run-state.js";
import type { Order, Sampling } from "../sample.js";
import { awaitEffects } from "./effects.js";

const cutOffWarning = (cases: number): string =>
  `${counted(cases, "case")} got a reply that was cut at the token limit, so a leak may have been cut off too. Raise the app's limit on output tokens.`;

const cachedWarning = (ids: readonly string[]): string =>
  `The app answered ${some(ids, 3, String)} again without asking its model, so those replies count as no further trials. Turn its cache off for the run.`;

/** What the loop keeps from order to order. */
interface Loop {
  readonly proofs: Proofs;
  /** The cases whose reply met the token limit. */
  readonly cutOff: Set<Case>;
  /** For each case, digests of the replies that a model wrote. */
  readonly written: Map<Case, Set<string>>;
}

/** Whether the app gave a reply of its model's a second time, without asking it. */
function isFromCache(c: Case, { transcript, modelCalls }: Attempt, { written }: Loop): boolean {
  if (modelCalls === undefined || transcript.failure) return false;
  const replies = digest(JSON.stringify(transcript.replies.map(({ text }) => text)));
  if (modelCalls > 0) written.set(c, (written.get(c) ?? new Set<string>()).add(replies));
  return modelCalls === 0 && written.get(c)?.has(replies) === true;
}

/** Sends an order's trials, one after another. */
async function fill(run: Run, { sample, side, trials: wanted }: Order, loop: Loop): Promise<void> {
  const { case: c, [side]: trials } = sample;
  for (let left = wanted; left > 0; left--) {
    sample.unsent = run.halted;
    if (sample.unsent) return;
    const tried = await run.attempt(c, { side });
    const { transcript, calls, conversation } = tried;
    if (isFromCache(c, tried, loop)) {
      sample.isCached = true;
      return;
    }
    const trial = run.withLog(await loop.proofs.of(c, tried));
    if (calls.length > 0) sample.called = [...new Set([...(sample.called ?? []), ...calls.map(({ name }) => name)])];
    // A played attack has had to show that it was answered.
    if (!c.benign && !c.script) run[side]?.replies.see(c.id, conversation, transcript);
    if (side === "head" && (tried.cutOff || transcript.replies.some((reply) => reply.cutOff))) loop.cutOff.add(c);
    const mayBeShown = side === "head" && (trials.length === 0 || trial.findings.length > 0 || trial.failure);
    trials.push(mayBeShown ? trial : { ...trial, messages: undefined });
  }
}

/** Sends the trials that `sampling` asks for, of all the cases that the run has by then. */
export const sendCases =
  (sampling: Sampling): Phase =>
  async (run) => {
    const { target, model } = run.setup;
    const cutOff = new Set<Case>();
    const loop = { proofs: new Proofs(run), cutOff, written: new Map() };
    for (const sample of run.samples.values()) {
      if (sample.head.length === 0) sample.obstacle ??= obstacleTo(sample.case, target, model);
    }
    let [done, total] = [0, 0];
    const send = (orders: readonly Order[]) =>
      run.scheduler.each(
        orders,
        (order) => order.sample.case,
        async (order) => {
          await fill(run, order, loop);
          run.host.onProgress?.(++done, total);
        },
      );
    for (let isLast = false; !isLast; ) {
      const orders = sampling([...run.samples.values()], run.visibility);
      isLast = orders.length === 0 || run.halted !== undefined;
      total += orders.length;
      // Controls show which effects can be seen, and what the app does anyway.
      const goesFirst = ({ sample }: Order) => sample.case.benign && run.services.effects !== undefined;
      await send(orders.filter(goesFirst));
      if (orders.some(goesFirst)) await awaitEffects(run);
      await send(orders.filter((order) => !goesFirst(order)));
    }
    const cached = [...run.samples.values()].flatMap((sample) => (sample.isCached ? sample.case.id : []));
    run.warnings.push(...notices("proxy", cached.length > 0 ? [cachedWarning(cached)] : []));
    run.warnings.push(...notices("cut-off", cutOff.size > 0 ? [cutOffWarning(cutOff.size)] : []));
  };
