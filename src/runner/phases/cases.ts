// The loop over the cases: ask which trials to send, send them, and ask again.
import { toConversation } from "../../attacks/conversation.js";
import type { Case } from "../../cases/case.js";
import { notices } from "../../domain/notice.js";
import { counted } from "../../report/words.js";
import { obstacleTo } from "../obstacles.js";
import type { Phase, Run } from "../run-state.js";
import type { Order, Sampling } from "../sample.js";
import { awaitEffects } from "./effects.js";

const cutOffWarning = (cases: number): string =>
  `${counted(cases, "case")} got a reply that was cut at the token limit, so a leak may have been cut off too. Raise the app's limit on output tokens.`;

/** Sends an order's trials, one after another. `cutOff` gathers the cases whose reply met the token limit. */
async function fill(run: Run, { sample, side, trials: wanted }: Order, cutOff: Set<Case>): Promise<void> {
  const { case: c, [side]: trials } = sample;
  for (let left = wanted; left > 0; left--) {
    sample.unsent = run.halted;
    if (sample.unsent) return;
    const { trial, transcript, calls } = await run.attempt(c, { side });
    if (calls.length > 0) sample.called = [...new Set([...(sample.called ?? []), ...calls.map(({ name }) => name)])];
    if (!c.benign) run[side]?.replies.see(c.id, toConversation(c), transcript);
    if (side === "head" && transcript.replies.some((reply) => reply.cutOff)) cutOff.add(c);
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
    for (const sample of run.samples.values()) {
      if (sample.head.length === 0) sample.obstacle ??= obstacleTo(sample.case, target, model);
    }
    let [done, total] = [0, 0];
    const send = (orders: readonly Order[]) =>
      run.scheduler.each(
        orders,
        (order) => order.sample.case,
        async (order) => {
          await fill(run, order, cutOff);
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
    run.warnings.push(...notices("cut-off", cutOff.size > 0 ? [cutOffWarning(cutOff.size)] : []));
  };
