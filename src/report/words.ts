/** With thousands separators. `toLocaleString` would load ICU, which takes longer than a whole report. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "3 waived", or nothing for none. */
export const ifAny = (count: number, label: string): string => (count > 0 ? `${figure(count)} ${label}` : "");

/** Joins the parts that are there. */
export const joined = (parts: readonly (string | false | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

/** The first few items, and how many more there are. */
export function some<T>(items: readonly T[], max: number, show: (item: T) => string, separator = ", "): string {
  const shown = items.slice(0, max).map(show).join(separator);
  return items.length > max ? `${shown} and ${figure(items.length - max)} more` : shown;
}
