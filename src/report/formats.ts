import { renderHtml } from "./html/index.js";
import { renderJson } from "./json.js";
import { renderJunit } from "./junit.js";
import { markdownChunks } from "./markdown/index.js";
import { renderSarif } from "./sarif.js";
import type { Report } from "./schema.js";

/** The report files by name. Each comes in small pieces, so that a large run is never in memory twice. */
export const FORMATS: Readonly<Record<string, (report: Report) => Iterable<string>>> = {
  "report.json": renderJson,
  "report.md": markdownChunks,
  "report.html": renderHtml,
  "junit.xml": renderJunit,
  "report.sarif": renderSarif,
};
