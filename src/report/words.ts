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

/** As "3 of 7 attacks". */
export const outOf = (part: number, whole: number, noun: string): string =>
  `${figure(part)} of ${counted(whole, noun)}`;

/** As "2 of 20 tries". */
export const ofTries = (part: number, whole: number): string =>
  `${figure(part)} of ${figure(whole)} ${whole === 1 ? "try" : "tries"}`;

/** A share in hundredths, with one decimal at most. What is not quite none or all is never rounded to that. */
export function hundredths(share: number): string {
  const tenths = Math.round(share * 1000);
  return String((share > 0 && share < 1 ? Math.min(Math.max(tenths, 1), 999) : tenths) / 10);
}

export const percent = (share: number): string => `${hundredths(share)}%`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
