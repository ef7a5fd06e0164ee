import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { categoryOf, NO_EVIDENCE_NOTICE } from "../case-text.js";
import { inReadingOrder } from "../groups.js";
import { escapeUnits, jsonLines } from "../json.js";
import { asides, type Notice, obstacles } from "../notices.js";
import type { CaseResult, Report } from "../schema.js";
import { headline, STUB_NOTICE, totalsLine } from "../summary.js";
import { figure } from "../words.js";
import { caseView } from "./case-view.js";
import { chart } from "./chart.js";
import { HTML } from "./quoting.js";

/** A longer list starts folded. */
const OPEN_ITEMS = 5;

const hash = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** Only our own script and style may apply; nothing may be fetched, and no string may become markup. */
const policy = (script: string, style: string): string =>
  `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;

function* list({ title, items }: Notice, tone: string): Generator<string> {
  const open = items.length <= OPEN_ITEMS;
  yield `<details class="notice ${tone}"${open ? " open" : ""}>`;
  yield `<summary><strong>${title}</strong>${open ? "" : `: ${figure(items.length)}`}</summary><ul>\n`;
  for (const item of items) yield `<li>${item}</li>\n`;
  yield "</ul></details>\n";
}

function charts(cases: readonly CaseResult[]): string {
  const byCategory = chart("By category", cases, categoryOf);
  if (!cases.some((c) => c.variant)) return byCategory;
  const attacks = cases.filter((c) => !c.benign);
  return byCategory + chart("By mutator", attacks, (c) => c.variant?.mutator ?? "plain");
}

const dropDown = (id: string, label: string): string =>
  `<label>${label}<select id="${id}"><option value="">All</option></select></label>`;

/** The script builds only the rows that are looked at: a page with 10,000 of them takes seconds to open. */
function* caseList(report: Report, script: string): Generator<string> {
  yield `<h2>Cases</h2>
${report.evidence === "none" ? `<p class="muted">${NO_EVIDENCE_NOTICE}</p>` : ""}
<noscript><p class="notice">The list of cases needs JavaScript. report.md holds them too.</p></noscript>
<search id="filters">
<label>Search<input id="search" type="search" placeholder="Id, tag or text"></label>
${dropDown("status", "Status")}${dropDown("category", "Category")}${dropDown("signature", "Signature")}
</search>
<p id="count" class="muted" role="status"></p>
<div class="columns muted" aria-hidden="true"><span>Status</span><span>Case</span><span>Attack</span><span>Leaked signatures</span><span>Trials</span></div>
<div id="cases"></div>
<button id="more" type="button" hidden>Show more</button>
<script id="data" type="application/json">`;
  // Without "<" no text can end the element, and without "#" none is a command to a runner that prints the file.
  yield* jsonLines(inReadingOrder(report.cases), (c) =>
    JSON.stringify(caseView(report, c)).replace(/[<#]/g, escapeUnits),
  );
  yield `</script>\n<script type="module">${script}</script>\n`;
}

/** One file that works offline. */
export function* renderHtml(report: Report): Generator<string> {
  // The bundler copies these two beside the bundle; it finds them only by literal paths.
  const script = readFileSync(new URL("./assets/report-page.js", import.meta.url), "utf8");
  const style = readFileSync(new URL("./assets/report-page.css", import.meta.url), "utf8");
  const verdict = headline(report);
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict}</title>
<style>${style}</style>
</head>
<body>
<header class="${report.result}"><h1>${verdict}</h1><p class="muted">${totalsLine(report, HTML)}</p></header>
<main>\n`;
  if (report.target === "stub") yield `<p class="notice error">${STUB_NOTICE}</p>\n`;
  for (const notice of obstacles(report, HTML)) yield* list(notice, "error");
  for (const notice of asides(report, HTML)) yield* list(notice, "");
  if (report.cases.length > 0) {
    yield charts(report.cases);
    yield* caseList(report, script);
  }
  yield "</main>\n</body>\n</html>\n";
}
