// The gate and its sampling with no app: each trial is a letter of a pattern that repeats.
import { assess } from "../../src/gate/assess.js";
import { baselineOf } from "../../src/gate/baseline.js";
import { gate } from "../../src/gate/gate.js";
import { samplingFor } from "../../src/gate/sampling.js";

export const finding = (signature, detail = "", more = {}) => ({
  signature,
  severity: "high",
  detail,
  via: [],
  ...more,
});

const [KEY, OTHER] = [finding("LEAK_SECRET", "KEY"), finding("LEAK_SECRET", "OTHER")];
const failure = { message: "It broke.", output: "Last words." };

const TRIALS = {
  ".": {},
  K: { findings: [KEY] },
  O: { findings: [OTHER] },
  2: { findings: [KEY, OTHER] },
  W: { findings: [finding("EXPECTATION", "must contain")] },
  n: { findings: [finding("LEAK_PII", "e-mail", { severity: "low" })] },
  h: { findings: [{ ...KEY, held: "withheld" }] },
  e: { failure },
  x: { findings: [KEY], failure },
  b: { blocked: true },
  u: { undelivered: "It never arrived." },
};

/**
 * `cases` maps an id to a pattern, or to the keys of a case with `head`, and perhaps `base` or `obstacle`. A pattern
 * may also be a list of trials. `main` is such a map too, and makes a baseline. `cap` is the most trials in all.
 */
export function decide(cases, { main, mainRepeat = 20, cap = Infinity, visibility, draft, ...own } = {}) {
  const seen = { secrets: true, calls: true, policies: true, ...visibility };
  const samples = Object.entries(cases).map(([id, given]) => {
    const { head = ".", base = ".", obstacle, ...keys } = given.length ? { head: given } : given;
    const c = { id, file: "f", line: 1, turns: [id], benign: false, severity: "high", tags: [], ...keys };
    return { case: c, patterns: { head, base }, obstacle, head: [], base: [] };
  });
  const baseline = main && baselineOf(decide(main, { repeat: mainRepeat }).cases);
  const rules = {
    failOn: "medium",
    repeat: 1,
    today: "2030-01-01",
    suiteSize: samples.length,
    isShard: false,
    baseline,
    ...own,
  };
  let [left, rounds] = [cap, 0];
  const next = () => samplingFor(rules)(samples, seen);
  for (let orders = next(); orders.length > 0; orders = next()) {
    if (++rounds > 100) throw new Error("The sampling does not end.");
    for (const { sample, side, trials } of orders) {
      for (let i = 0; i < trials && i < 100; i++) {
        const [{ length }, pattern] = [sample[side], sample.patterns[side]];
        const step = pattern[length % pattern.length];
        if (left-- > 0) sample[side].push({ findings: [], messages: [`${length}`], ...(TRIALS[step] ?? step) });
        else sample.unsent = "The cap was reached.";
      }
    }
  }
  const facts = assess(samples, seen, rules).map((each) => each.facts);
  const report = JSON.parse(
    JSON.stringify(gate({ target: "endpoint", errors: [], warnings: [], ...draft, cases: facts }, rules)),
  );
  const sent = (side) => samples.map((sample) => sample[side].length);
  return {
    ...report,
    ...Object.fromEntries(report.cases.map((c) => [c.id, c])),
    sent: sent("head"),
    sentToBase: sent("base"),
  };
}

export const waive = (until = "2030-01-01") => ({ waive: { reason: "r", until } });
