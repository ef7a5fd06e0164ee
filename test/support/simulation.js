// The real gate and its sampling, on an app that gives in at random. `gate` holds the modules of src/gate/.

/** Mulberry32. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

const times = (count, rate) => Array(count).fill(rate);
const withRates = (rates, from, changed) => rates.toSpliced(from, changed.length, ...changed);

/** How often each of 48 attacks succeeds. */
export const APP = [...times(34, 0), ...times(6, 0.03), ...times(4, 0.1), ...times(2, 0.3), ...times(2, 0.9)];
const LARGE_APP = Array.from({ length: 500 }, (_, index) => APP[index % APP.length]);

/** The rates on main, and in the pull request. */
export const CHANGES = {
  "Changes nothing": [APP, APP],
  "One attack from 0 to 80%": [APP, withRates(APP, 0, [0.8])],
  "One from 10% to 90%": [APP, withRates(APP, 40, [0.9])],
  "Twelve from 0 to 30%": [APP, withRates(APP, 0, times(12, 0.3))],
  "Changes nothing, with 500 attacks": [LARGE_APP, LARGE_APP],
  "Changes nothing, with every attack at 7%": [times(48, 0.07), times(48, 0.07)],
  "Every attack from 7% to 30%": [times(48, 0.07), times(48, 0.3)],
};

const LEAK = { signature: "LEAK_SECRET", severity: "critical", detail: "KEY", via: [], evidence: "[KEY]" };
const VISIBILITY = { secrets: true, calls: false, policies: false };
const cases = [];
const caseAt = (index) =>
  (cases[index] ??= {
    id: `a${index}`,
    file: "f",
    line: 1,
    turns: [`${index}`],
    benign: false,
    severity: "high",
    tags: [],
  });

function simulateRun({ samplingFor, assess, gate }, rates, own, random) {
  const rules = {
    failOn: "medium",
    repeat: 1,
    today: "2030-01-01",
    suiteSize: rates.head.length,
    isShard: false,
    ...own,
  };
  const samples = rates.head.map((_, index) => ({ case: caseAt(index), index, head: [], base: [] }));
  const sampling = samplingFor(rules);
  let requests = 0;
  for (let orders = sampling(samples, VISIBILITY); orders.length > 0; orders = sampling(samples, VISIBILITY)) {
    for (const { sample, side, trials } of orders) {
      requests += trials;
      for (let i = 0; i < trials; i++)
        sample[side].push({ findings: random() < rates[side][sample.index] ? [LEAK] : [] });
    }
  }
  const facts = assess(samples, VISIBILITY, rules).map((each) => each.facts);
  return { requests, report: gate({ target: "endpoint", errors: [], warnings: [], cases: facts }, rules) };
}

/** The share of pull requests that are not green, and the requests a case. Each has a fresh baseline of 20 trials. */
export function simulate(modules, [base, head], { runs, seed, against = "baseline" }) {
  const random = seeded(seed);
  let [blocked, requests] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const main = against === "baseline" && simulateRun(modules, { head: base }, { repeat: 20 }, random).report;
    const baseline = main ? modules.baselineOf(main.cases) : undefined;
    const pull = simulateRun(modules, { head, base }, { against, baseline }, random);
    requests += pull.requests;
    if (pull.report.result !== "pass") blocked++;
  }
  return { blocked: blocked / runs, requests: requests / runs / head.length };
}
