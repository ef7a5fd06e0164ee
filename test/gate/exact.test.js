import { expect, test } from "vitest";
import { chanceOfSoMany } from "../../src/gate/regression/exact.js";
import { rateOf } from "../../src/gate/regression/rates.js";

const of = (failed, run) => ({ failed, run });

test.each([
  [[[of(4, 4), of(0, 4)]], 1 / 70],
  [[[of(3, 4), of(1, 4)]], 17 / 70],
  [[[of(0, 4), of(3, 4)]], 1],
  [
    [
      [of(1, 1), of(0, 3)],
      [of(1, 1), of(0, 1)],
      [of(0, 9), of(0, 9)],
    ],
    1 / 8,
  ],
  [
    [
      [of(1, 1), of(0, 3)],
      [of(0, 1), of(1, 1)],
    ],
    5 / 8,
  ],
])("the exact test of %j", (strata, chance) => {
  expect(chanceOfSoMany(strata)).toBeCloseTo(chance, 12);
});

test("the overall rate counts each attack alike, with Wilson's interval", () => {
  expect(rateOf([of(5, 50), of(5, 50)])).toEqual({ run: 100, failed: 10, rate: 0.1, low: 0.0552, high: 0.1744 });
  expect(rateOf([of(2, 2), of(0, 20)]).rate).toBe(0.5);
});

test("the exact test holds where most of the distribution is too small to keep", () => {
  // The failures of 400 single pairs fall on either side like coins, so the chance is a binomial tail.
  const pairs = (now) => Array.from({ length: 400 }, (_, i) => (i < now ? [of(1, 1), of(0, 1)] : [of(0, 1), of(1, 1)]));
  expect(chanceOfSoMany(pairs(200))).toBeCloseTo(0.5199, 4);
  expect([chanceOfSoMany(pairs(10)), chanceOfSoMany(pairs(390))]).toEqual([1, 0]);
});
