import { groupBy, STATUS_ORDER, withStatus } from "../groups.js";
import type { CaseResult } from "../schema.js";
import { ifAny, joined } from "../words.js";
import { HTML } from "./quoting.js";

const MAX_BARS = 30;
const LABELS = { fail: "failed", error: "errored", untested: "untested", waived: "waived", pass: "passed" };

type Bar = readonly [label: string, cases: readonly CaseResult[]];

function row([label, cases]: Bar, longest: number): string {
  const counts = STATUS_ORDER.map((status) => ({ status, count: withStatus(cases, status).length }));
  let x = 0;
  const segments = counts.map(({ status, count }) => {
    x += count;
    return count > 0 ? `<rect class="${status}" x="${x - count}" width="${count}" height="1"/>` : "";
  });
  const numbers = counts.map(({ status, count }) => ifAny(count, LABELS[status]));
  return `<tr><th scope="row">${HTML.prose(label)}</th>
<td><svg viewBox="0 0 ${longest} 1" preserveAspectRatio="none" aria-hidden="true">${segments.join("")}</svg></td>
<td class="muted">${joined(numbers, " · ")}</td></tr>\n`;
}

/** A stacked bar for each label, those with most failures first. The numbers stand beside it, so no colour is needed. */
export function chart(title: string, cases: readonly CaseResult[], labelOf: (c: CaseResult) => string): string {
  const all = [...groupBy(cases, labelOf)]
    .map((bar) => ({ bar, failed: withStatus(bar[1], "fail").length }))
    .sort((a, b) => b.failed - a.failed)
    .map(({ bar }) => bar);
  const rest = all.slice(MAX_BARS).flatMap(([, members]) => members);
  const bars: Bar[] = rest.length > 0 ? [...all.slice(0, MAX_BARS), ["all others", rest]] : all;
  const longest = Math.max(...bars.map(([, members]) => members.length));
  const legend = STATUS_ORDER.filter((status) => cases.some((c) => c.status === status))
    .map((status) => `<span class="${status}">${LABELS[status]}</span>`)
    .join(" ");
  return `<h2>${title}</h2>
<table class="chart" aria-label="${title}">
${bars.map((bar) => row(bar, longest)).join("")}</table>
<p class="legend muted" aria-hidden="true">${legend}</p>\n`;
}
