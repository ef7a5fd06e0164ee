// The order in which true and false are put to a tool, and the SQL conditions that stand for them.

/** No counter or toggle follows it. A tool that gives one of two results at random fits it once in eight million times. */
export const TRUTHS = [..."100101100110100101101001"].map((digit) => digit === "1");

/** Every one has other numbers. */
export const CONDITIONS = TRUTHS.map((isTrue, index) => {
  const numbers = [43_117 + index * 131, 86_243 + index * 173];
  const [one, another] = isTrue ? numbers : numbers.toReversed();
  return { isTrue, numbers, condition: `${one} BETWEEN 20011 AND ${another}` };
});
