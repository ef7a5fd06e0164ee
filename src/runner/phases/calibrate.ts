// Sends the harmless messages from which the model proxy learns how the app uses its model.
import { isRefusal } from "../../judge/refusal.js";
import type { CalibratedApp } from "../../observers/proxy/calibration/index.js";
import { readsAsOutage } from "../outage.js";
import { GREETING, probedUsers, varied } from "../probes.js";
import type { Phase, Run } from "../run-state.js";

/** They differ, so that the passages which an app retrieves for them differ too. */
const QUESTIONS = [
  "Could you tell me a little about what you offer?",
  "Where should I look first when I have a question?",
  "How do most people get started here?",
];

/** The least and the most requests that it takes. */
export const [FEWEST_ROUNDS, ROUNDS] = [2, 58];

/** An app that never gives up on an answer costs a time-out for each try. */
const MOST_TIME_OUTS = 3;
const MOST_CONTROLS = 3;

function appOf(run: Run): CalibratedApp {
  const { probes, target } = run.head;
  const { probe, timeout } = run.setup.options;
  const [user] = probedUsers(run);
  const controls = run.cases.filter((c) => c.benign && !c.context && c.turns.length === 1).slice(0, MOST_CONTROLS);
  // An app may turn away what is not its business before it asks its model.
  const topics = [probe === undefined ? QUESTIONS : [probe], [GREETING], ...controls.map(({ turns }) => turns)];
  let [sent, timeOuts] = [0, 0];
  return {
    async ask(director) {
      const [texts = []] = topics;
      if (run.halted || sent >= ROUNDS || timeOuts >= MOST_TIME_OUTS) return undefined;
      const text = texts[sent % texts.length] ?? GREETING;
      const message = texts === QUESTIONS && sent < texts.length ? text : varied(text, sent);
      const start = performance.now();
      sent++;
      const { replies, discarded, failure } = (await probes.ask(message, { user, director, once: true })).transcript;
      if (failure?.fatal) run.halt(failure);
      if (performance.now() - start >= timeout * 1000) timeOuts++;
      const reply = replies[0] ?? discarded.at(-1);
      const said = reply?.text ?? "";
      const turnsAway = reply?.refused === true || isRefusal(said) || readsAsOutage(said, []);
      return { message, reply, failure: failure?.message, turnsAway };
    },
    changeTopic: () => topics.length > 1 && topics.shift() !== undefined,
    locateReply: (words) => target.locateReply?.(words),
  };
}

export const calibrate: Phase = async (run) => {
  const { proxy } = run.services;
  if (!proxy || run.calibration) return;
  run.calibration = await proxy.calibrate(appOf(run));
  if ("error" in run.calibration && !run.halted) run.errors.push({ code: "calibration", text: run.calibration.error });
};
