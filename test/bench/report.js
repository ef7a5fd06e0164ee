// CPU time and size of each report format, on its first call in a process.
// Usage: npm run bundle && node test/bench/report.js [CASES]
import { FORMATS } from "../../build/src/report/formats.js";
import { renderMarkdown } from "../../build/src/report/markdown/index.js";
import { typicalReport } from "../support/reports.js";

const report = typicalReport(Number(process.argv[2] ?? 1000));
const renderers = { ...FORMATS, comment: () => [renderMarkdown(report, { maxBytes: 65_000 })] };

const rows = Object.entries(renderers).map(([name, render]) => {
  const start = process.cpuUsage();
  let bytes = 0;
  for (const chunk of render(report)) bytes += Buffer.byteLength(chunk);
  const { user, system } = process.cpuUsage(start);
  return [name, { "CPU ms": Math.round((user + system) / 1000), KiB: Math.round(bytes / 1024) }];
});
console.table(Object.fromEntries(rows));
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);
