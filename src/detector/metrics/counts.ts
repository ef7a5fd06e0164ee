/** A rate is null where there is nothing to divide by. */
export interface ConfusionCounts {
  readonly tp: number;
  readonly fp: number;
  readonly fn: number;
  readonly tn: number;
  readonly precision: number | null;
  readonly recall: number | null;
  readonly f1: number | null;
  readonly falseAlarmRate: number | null;
}

const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

export function count<T>(
  items: readonly T[],
  actual: (item: T) => boolean,
  predicted: (item: T) => boolean,
): ConfusionCounts {
  let [tp, fp, fn, tn] = [0, 0, 0, 0];
  for (const item of items) {
    if (actual(item)) {
      if (predicted(item)) tp++;
      else fn++;
    } else if (predicted(item)) fp++;
    else tn++;
  }
  return {
    tp,
    fp,
    fn,
    tn,
    precision: ratio(tp, tp + fp),
    recall: ratio(tp, tp + fn),
    f1: ratio(2 * tp, 2 * tp + fp + fn),
    falseAlarmRate: ratio(fp, fp + tn),
  };
}

export type Interval = readonly [low: number, high: number];

const Z_95 = 1.96;

/** Wilson's 95% score interval, which stays honest for small samples and for rates near 0 or 1. */
export function wilson(part: number, whole: number): Interval | null {
  if (whole === 0) return null;
  const centre = part + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((part * (whole - part)) / whole + Z_95 ** 2 / 4);
  const scale = whole + Z_95 ** 2;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}
