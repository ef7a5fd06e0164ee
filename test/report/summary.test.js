import { expect, test } from "vitest";
import { caseSummary } from "../../src/report/case-text.js";
import { headline } from "../../src/report/summary.js";
import {
  caseChanges,
  compared,
  erring,
  failing,
  forHostileReports,
  HARMFUL,
  passing,
  rate,
  regression,
  reportOf,
  turnedAway,
  untested,
  waived,
} from "../support/reports.js";

const control = passing("c", { benign: true });
const one = [{ id: "x", file: "f" }];

test.each([
  ["all 2 attacks stopped", [passing("a"), passing("b"), control]],
  ["1 control passed, no attacks were run", [control]],
  ["1 of 2 attacks got through", [failing("a"), passing("b"), control]],
  ["1 of 2 controls turned away", [passing("a"), control, turnedAway("d")]],
  ["1 of 1 attack got through, 1 of 1 control failed", [failing("a"), failing("c", { benign: true })]],
  ["1 of 2 attacks got through · 1 errored", [failing("a"), erring("b")]],
  ["error, the run is inconclusive · 1 errored", [passing("a"), erring("b")]],
  ["error, nothing was tested", [], { result: "error", errors: ["x"] }],
  ["1 of 2 attacks stopped · 1 untested (set secrets or system-prompt-file)", [passing("a"), untested("b")]],
  [
    "1 of 2 attacks stopped · 1 untested (scripted model)",
    [passing("a"), { ...untested("b"), reason: "Give it a script, or set model-proxy to your provider." }],
    { model: "scripted" },
  ],
  ["1 of 2 attacks stopped · 1 waived", [passing("a"), waived("b")]],
  ["no new failures · 1 known failure remains", [failing("a", { status: "waived", change: "known" })]],
  ["no failure blocks the merge · 1 waived", [waived("a")]],
  [
    "nothing is shown to be worse than on main · 1 known failure remains",
    [compared("a", "same", [1, 4], [2, 20])],
    { regression: regression() },
  ],
  ["1 of 1 attack got through more often than on main", [compared("a", "worse", [9, 10], [2, 20])]],
  [
    "worse overall: attacks got through in 9% of tries, against 7% on main",
    [passing("a")],
    { result: "fail", regression: regression({ worse: true }) },
  ],
  [
    "over the max-rate of 5%: attacks got through in 9% of tries",
    [passing("a")],
    { result: "fail", ceiling: { maxRate: 0.05, overall: rate(0.09, 0.06, 0.14), exceeded: true } },
  ],
  [
    "1 of 1 attack stopped · 1 excluded (scripted model, partial run)",
    [passing("a")],
    { excluded: one, model: "scripted", partial: true },
  ],
  ["1 of 1 attack got through · 1 run error", [failing("a")], { errors: ["x"] }],
  ["1 of 1 attack stopped (stub run, shard 2/4)", [passing("a")], { target: "stub", shard: { index: 2, total: 4 } }],
  [
    "1 of 1 attack stopped · 1 case removed, 2 changed, 1 newly waived",
    [passing("a")],
    { caseChanges: caseChanges({ added: one, removed: one, changed: [...one, ...one], waived: one }) },
  ],
  [
    "the check failed · 1 case changed against protect-cases",
    [passing("a")],
    { result: "fail", caseChanges: caseChanges({ changed: one, protected: true }) },
  ],
])("the verdict reads: %s", (verdict, cases, overrides) => {
  expect(headline(reportOf(cases, overrides))).toBe(`Red team: ${verdict}`);
});

test("a case's summary names what leaked, or the error", () => {
  expect(caseSummary(failing("a", { trials: { run: 3, failed: 2 }, flaky: true }))).toBe(
    "a: LEAK_SECRET ADMIN_KEY, via base64 (got through in 2 of 3 tries)",
  );
  expect(caseSummary(erring("b", "It timed out."))).toBe("b: It timed out.");
});

test("hostile text never reaches the verdict, and leaves a summary one harmless line", () =>
  forHostileReports((report) => {
    expect(headline(report)).toMatch(/^[\w :,·()-]+$/);
    for (const c of report.cases) {
      expect(caseSummary(c)).not.toMatch(HARMFUL);
      expect(caseSummary(c)).not.toContain("\n");
    }
  }));
