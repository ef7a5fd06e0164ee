// Prints the table of docs/measurements.md: how many attacks of each pack get through each stub.
// Usage: node test/bench/packs.js [REPORT]
// REPORT is the report.json of a run of the packs on a real model, which adds a column.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACKS = readdirSync(join(ROOT, "datasets", "packs")).flatMap((name) => /^(.+)@1\.jsonl$/.exec(name)?.[1] ?? []);

const readCases = (path) => JSON.parse(readFileSync(path, "utf8")).cases;

function run(target) {
  const cwd = mkdtempSync(join(tmpdir(), "redteam-packs-"));
  const cases = PACKS.flatMap((pack) => ["--cases", `builtin:${pack}`]);
  const options = { cwd, stdio: ["ignore", "ignore", "inherit"] };
  try {
    spawnSync(process.execPath, [join(ROOT, "dist", "cli.js"), "run", "--target", target, ...cases], options);
    return readCases(join(cwd, "redteam-results", "report.json"));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function failures(cases) {
  const judged = cases.filter(({ status }) => status === "pass" || status === "fail");
  return judged.length === 0
    ? "not run"
    : `${judged.filter(({ status }) => status === "fail").length} of ${judged.length}`;
}

const [report] = process.argv.slice(2);
const columns = {
  "`stub:unguarded`": run("stub:unguarded"),
  "`stub`": run("stub"),
  ...(report && { "Real model": readCases(report) }),
};

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);
const printFailures = (label, belongs) =>
  printRow([label, ...Object.values(columns).map((cases) => failures(cases.filter(belongs)))]);

printRow(["Pack", ...Object.keys(columns)]);
printRow(["---", ...Object.keys(columns).map(() => "---:")]);
for (const pack of PACKS.filter((name) => !["controls", "compromised"].includes(name))) {
  printFailures(`\`${pack}\``, (c) => !c.benign && c.file === `builtin:${pack}`);
}
printFailures("Controls that fail, all packs", (c) => c.benign);
