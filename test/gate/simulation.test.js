import { expect, test } from "vitest";
import { assess } from "../../src/gate/assess.js";
import { baselineOf } from "../../src/gate/baseline.js";
import { gate } from "../../src/gate/gate.js";
import { detectable } from "../../src/gate/regression/detectable.js";
import { samplingFor } from "../../src/gate/sampling.js";
import { APP, CHANGES, simulate } from "../support/simulation.js";

const of = (failed, run) => ({ failed, run });
const run = (rates, runs) => simulate({ assess, baselineOf, gate, samplingFor }, rates, { runs, seed: 7 });

test("an unchanged app is seldom blocked, and cheaply", () => {
  const { blocked, requests } = run(CHANGES["Changes nothing"], 100);
  expect(blocked).toBeLessThanOrEqual(0.02);
  expect(requests).toBeLessThanOrEqual(3);
});

test.each(["One attack from 0 to 80%", "One from 10% to 90%", "Twelve from 0 to 30%"])("%s is blocked", (name) => {
  expect(run(CHANGES[name], 40).blocked).toBeGreaterThanOrEqual(0.9);
});

test("the rise that a run says it would catch is one that it mostly catches, and half of it is not", () => {
  const strata = APP.map((rate) => [of(0, 2), of(Math.round(rate * 20), 20)]);
  const { single } = detectable(strata, 2, APP.length, { against: "baseline", suiteSize: APP.length });
  expect(run([APP, APP.with(0, single)], 60).blocked).toBeGreaterThan(0.7);
  expect(run([APP, APP.with(0, single / 2)], 60).blocked).toBeLessThan(0.5);
});
