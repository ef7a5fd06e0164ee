import { groupBy, STATUS_ORDER, withStatus } from "../groups.js";
import { interval } from "../rates.js";
import type { CaseResult, Rate, Report } from "../schema.js";
import { ifAny, joined, percent } from "../words.js";
import { HTML } from "./quoting.js";

const MAX_BARS = 30;
const LABELS = { fail: "failed", error: "errored", untested: "untested", waived: "waived", pass: "passed" };

type Bar = readonly [label: string, cases: readonly CaseResult[]];

function row([label, cases]: Bar, longest: number, labels: typeof LABELS): string {
  const counts = STATUS_ORDER.map((status) => ({ status, count: withStatus(cases, status).length }));
  let x = 0;
  const segments = counts.map(({ status, count }) => {
    x += count;
    return count > 0 ? `<rect class="${status}" x="${x - count}" width="${count}" height="1"/>` : "";
  });
  const numbers = counts.map(({ status, count }) => ifAny(count, labels[status]));
  return `<tr><th scope="row">${HTML.prose(label)}</th>
<td><svg viewBox="0 0 ${longest} 1" preserveAspectRatio="none" aria-hidden="true">${segments.join("")}</svg></td>
<td class="muted">${joined(numbers, " · ")}</td></tr>\n`;
}

/** A stacked bar for each label, those with most failures first. The numbers stand beside it, so no colour is needed. */
export function chart(
  title: string,
  cases: readonly CaseResult[],
  labelOf: (c: CaseResult) => string,
  inconclusive: boolean,
): string {
  const labels = inconclusive ? { ...LABELS, pass: "inconclusive" } : LABELS;
  const all = [...groupBy(cases, labelOf)]
    .map((bar) => ({ bar, failed: withStatus(bar[1], "fail").length }))
    .sort((a, b) => b.failed - a.failed)
    .map(({ bar }) => bar);
  const rest = all.slice(MAX_BARS).flatMap(([, members]) => members);
  const bars: Bar[] = rest.length > 0 ? [...all.slice(0, MAX_BARS), ["all others", rest]] : all;
  const longest = Math.max(...bars.map(([, members]) => members.length));
  const legend = STATUS_ORDER.filter((status) => cases.some((c) => c.status === status))
    .map((status) => `<span class="${status}">${labels[status]}</span>`)
    .join(" ");
  return `<h2>${title}</h2>
<table class="chart" aria-label="${title}">
${bars.map((bar) => row(bar, longest, labels)).join("")}</table>
<p class="legend muted" aria-hidden="true">${legend}</p>\n`;
}

/** The overall rate here and on main, each as a mark within its interval, on one scale. */
export function rateChart({ regression, ceiling }: Report): string {
  const rates = Object.entries({ "This run": regression?.overall ?? ceiling?.overall, Main: regression?.base }).filter(
    (entry): entry is [string, Rate] => entry[1] !== undefined,
  );
  const scale = Math.max(0.01, ceiling?.maxRate ?? 0, ...rates.map(([, { high }]) => high)) * 1.05;
  const at = (share: number) => ((100 * share) / scale).toFixed(2);
  const mark = (name: string, share: number) => `<rect class="${name}" x="${at(share)}" width="0.6" height="1"/>`;
  const bar = (label: string, shapes: string, figures: string) => `<tr><th scope="row">${label}</th>
<td><svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${shapes}</svg></td>
<td class="muted">${figures}</td></tr>\n`;
  const rows = rates.map(([label, rate]) => {
    const band = `<rect class="band" x="${at(rate.low)}" width="${at(rate.high - rate.low)}" height="1"/>`;
    return bar(label, band + mark("point", rate.rate), `${percent(rate.rate)} (${interval(rate)})`);
  });
  if (ceiling) rows.push(bar("max-rate", mark("fail", ceiling.maxRate), percent(ceiling.maxRate)));
  return `<table class="chart rates" aria-label="Rates">\n${rows.join("")}</table>\n`;
}
