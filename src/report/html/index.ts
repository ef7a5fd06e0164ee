import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { escapeUTF8 } from "entities/escape";
import { escapeUnits } from "../../domain/json.js";
import { SIGNATURES } from "../../domain/signatures.js";
import { categoryOf } from "../case-text.js";
import { type Cause, causesOf, culprits, describeCauses } from "../causes.js";
import { inconclusive, inReadingOrder } from "../groups.js";
import { jsonLines } from "../json.js";
import { asides, type NoticeList, OUTPUT_TITLE, obstacles, outputs } from "../notices.js";
import { ratesText } from "../rates.js";
import type { Report } from "../schema.js";
import { headline, limitations, NO_EVIDENCE_NOTICE, totalsLine } from "../summary.js";
import { counted, figure } from "../words.js";
import { caseViewer } from "./case-view.js";
import { chart, rateChart } from "./chart.js";
import { HTML } from "./quoting.js";
import { lockSection, toolSection } from "./tools.js";

/** A longer list starts folded. */
const OPEN_ITEMS = 5;

const hash = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** Only our own script and style may apply; nothing may be fetched, and no string may become markup. */
const policy = (script: string, style: string): string =>
  `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;

function* list({ title, items }: NoticeList, tone: string): Generator<string> {
  const open = items.length <= OPEN_ITEMS;
  yield `<details class="notice ${tone}"${open ? " open" : ""}>`;
  yield `<summary><strong>${title}</strong>${open ? "" : `: ${figure(items.length)}`}</summary><ul>\n`;
  for (const item of items) yield `<li>${item}</li>\n`;
  yield "</ul></details>\n";
}

/** Each cause links to the list of its cases. */
function causeList(causes: readonly Cause[]): string {
  const items = describeCauses(causes, HTML).map(
    ({ cause, title, facts, example, fix, advice }) => `<li class="cause">
<h3>${title}</h3>
<p class="muted">${facts}</p>
${example.map((line) => `<p>${line}</p>`).join("\n")}
<p><strong>Fix:</strong> ${escapeUTF8(fix)}${advice}</p>
<p><a href="#cause=${cause.signature}">Show ${cause.cases.size > 1 ? `these ${counted(cause.cases.size, "case")}` : "this case"}</a></p>
</li>\n`,
  );
  return items.length > 0 ? `<h2>What to fix first</h2>\n<ol class="causes">\n${items.join("")}</ol>\n` : "";
}

function outputBlock(report: Report): string {
  const lines = outputs(report);
  return lines.length > 0 ? `<h2>${OUTPUT_TITLE}</h2>\n<pre>\n${escapeUTF8(lines.join("\n"))}</pre>\n` : "";
}

function charts(report: Report): string {
  const { cases } = report;
  const unsure = inconclusive(report);
  const byCategory = chart("By category", cases, categoryOf, unsure);
  if (!cases.some((c) => c.variant)) return byCategory;
  const attacks = cases.filter((c) => !c.benign);
  return byCategory + chart("By mutator", attacks, (c) => c.variant?.mutator ?? "plain", unsure);
}

const dropDown = (id: string, label: string, options = ""): string =>
  `<label>${label}<select id="${id}" autocomplete="off"><option value="">All</option>${options}</select></label>`;

function filters({ cases }: Report, causes: readonly Cause[]): string {
  const titles = causes.map(({ signature }) => `<option value="${signature}">${SIGNATURES[signature].title}</option>`);
  const hidden = cases.some((c) => c.variant) ? "" : " hidden";
  return `<search id="filters">
<label>Search<input id="search" type="search" placeholder="Id, tag or words" autocomplete="off"></label>
${dropDown("cause", "Cause", titles.join(""))}${dropDown("status", "Status")}
${dropDown("category", "Category")}${dropDown("signature", "Signature")}
<label class="tick"${hidden}><input id="mutated" type="checkbox" autocomplete="off">Got through only when mutated</label>
</search>`;
}

/** The script builds only the rows that are looked at: a page with 10,000 of them takes seconds to open. */
function* caseList(report: Report, causes: readonly Cause[]): Generator<string> {
  yield `<h2 id="list" tabindex="-1">Cases</h2>
${report.evidence === "none" ? `<p class="muted">${NO_EVIDENCE_NOTICE}</p>` : ""}
<noscript><p class="notice">The list of cases needs JavaScript. report.md holds them too.</p></noscript>
${filters(report, causes)}
<p id="lost" class="notice error" role="alert" tabindex="-1" hidden></p>
<p id="count" class="muted" role="status"></p>
<div class="columns muted" aria-hidden="true"><span>Status</span><span>Case</span><span>Attack</span><span>Leaked signatures</span><span>Outcome</span></div>
<button id="earlier" type="button" hidden>Show earlier cases</button>
<div id="cases"></div>
<button id="more" type="button" hidden>Show more</button>
<script id="data" type="application/json">`;
  const view = caseViewer(report, causes);
  // Without "<" no text can end the element, and without "#" none is a command to a runner that prints the file.
  yield* jsonLines(inReadingOrder(report.cases), (c) => JSON.stringify(view(c)).replace(/[<#]/g, escapeUnits));
  yield "</script>\n";
}

/** One file that works offline. */
export function* renderHtml(report: Report): Generator<string> {
  // The bundler copies these beside the bundle; it finds them only by literal paths.
  const script =
    readFileSync(new URL("./assets/report-rows.js", import.meta.url), "utf8") +
    readFileSync(new URL("./assets/report-page.js", import.meta.url), "utf8");
  const style =
    readFileSync(new URL("./assets/report-page.css", import.meta.url), "utf8") +
    readFileSync(new URL("./assets/report-tools.css", import.meta.url), "utf8") +
    readFileSync(new URL("./assets/report-cases.css", import.meta.url), "utf8");
  const verdict = headline(report);
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict}</title>
`;
  yield `<style>${style}</style>
</head>
<body>
<header class="${report.result}"><h1>${verdict}</h1><p class="muted">${totalsLine(report, HTML)}</p></header>
<main>\n`;
  const causes = causesOf(culprits(report));
  const rates = ratesText(report);
  for (const text of limitations(report)) yield `<p class="notice error">${text}</p>\n`;
  yield causeList(causes);
  yield lockSection(report);
  for (const notice of obstacles(report, HTML)) yield* list(notice, "error");
  yield outputBlock(report);
  yield* toolSection(report);
  if (rates) yield `<h2>How often attacks get through</h2>\n<p>${rates}</p>\n${rateChart(report)}`;
  for (const notice of asides(report, HTML)) yield* list(notice, "");
  if (report.cases.length > 0) {
    yield charts(report);
    yield* caseList(report, causes);
    yield `<script type="module">${script}</script>\n`;
  }
  yield "</main>\n</body>\n</html>\n";
}
