// Fisher's exact test, and its stratified form, in which each case is compared with itself only.

export interface Counts {
  readonly run: number;
  readonly failed: number;
}

/** A case's trials now, and on the base. */
export type Stratum = readonly [now: Counts, base: Counts];

/** Far below any level that we test at. */
const NEGLIGIBLE = 1e-18;

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push((logFactorials[i - 1] ?? 0) + Math.log(i));
  return logFactorials[n] ?? 0;
}

export const logChoose = (n: number, k: number): number => logFactorial(n) - logFactorial(k) - logFactorial(n - k);

/** The chances of the numbers from `first` on. */
interface Distribution {
  readonly first: number;
  readonly chances: readonly number[];
}

/** How many of a stratum's failures fall among today's trials, if nothing has changed. */
function hypergeometric([now, base]: Stratum): Distribution {
  const failed = now.failed + base.failed;
  const first = Math.max(0, failed - base.run);
  const all = logChoose(now.run + base.run, failed);
  const chances = [];
  for (let k = first; k <= Math.min(failed, now.run); k++) {
    chances.push(Math.exp(logChoose(now.run, k) + logChoose(base.run, failed - k) - all));
  }
  return { first, chances };
}

function sumOf(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  for (const [i, x] of a.chances.entries()) {
    for (const [j, y] of b.chances.entries()) chances[i + j] = (chances[i + j] ?? 0) + x * y;
  }
  const start = chances.findIndex((chance) => chance > NEGLIGIBLE);
  const end = chances.findLastIndex((chance) => chance > NEGLIGIBLE) + 1;
  return { first: a.first + b.first + start, chances: chances.slice(start, end) };
}

/** The chance of at least so many failures now, if each case fails as often as on the base. */
export function chanceOfSoMany(strata: readonly Stratum[]): number {
  const telling = strata.filter(([now, base]) => now.failed + base.failed > 0);
  const seen = telling.reduce((sum, [now]) => sum + now.failed, 0);
  const { first, chances } = telling.map(hypergeometric).reduce(sumOf, { first: 0, chances: [1] });
  return seen <= first ? 1 : chances.slice(seen - first).reduce((sum, chance) => sum + chance, 0);
}
