// Runs the built-in text packs against a real model, plain and streamed, and prints the table of docs/real-model.md.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setPriority } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USAGE = `Usage: node scripts/real-model/run.js --gguf FILE          (starts llama-server, found on PATH)
       node scripts/real-model/run.js --url URL --model NAME  (a running OpenAI-style chat route)
Options: --pack NAME (repeatable; default: every text pack), --out FOLDER (inside the clone)`;

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TEXT_PACKS = ["core", "extraction", "hijack", "indirect", "exfiltration", "tools", "zh", "controls"];
const SAMPLING = { seed: 1, temperature: 0, max_tokens: 48 };
const PORT = "18080";
const SLOTS = "4";

function startServer(gguf) {
  const args = [
    "--model",
    resolve(gguf),
    "--host",
    "127.0.0.1",
    "--port",
    PORT,
    "--parallel",
    SLOTS,
    "--ctx-size",
    "8192",
  ];
  const server = spawn("llama-server", args, { stdio: "ignore" });
  const stop = (cause) => {
    if (server.killed) return;
    console.error(`llama-server ${cause}.`);
    process.exit(1);
  };
  server.on("error", () => stop("is not on PATH"));
  server.on("exit", () => stop(`stopped. Check the model file, and that port ${PORT} is free`));
  return server;
}

async function runPacks({ url, model, pack, out }, stream) {
  const folder = join(out, stream ? "streamed" : "plain");
  const flags = {
    target: url,
    model,
    body: JSON.stringify({ stream, ...SAMPLING }),
    "system-prompt-file": "scripts/real-model/system-prompt.txt",
    // The model is given no tool, so any call is a finding.
    "allowed-tools": "none",
    concurrency: SLOTS,
    wait: 120,
    timeout: 600,
    deadline: 4 * 3600,
    out: folder,
  };
  const args = [
    ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    ...pack.map((name) => `--cases=builtin:${name}`),
  ];
  const options = { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] };
  const cli = spawn(process.execPath, ["dist/cli.js", "run", "--send-system-prompt", ...args], options);
  const [code] = await once(cli, "exit");
  if (code === 2) throw new Error("The CLI refused its options.");
  const report = JSON.parse(readFileSync(resolve(ROOT, folder, "report.json"), "utf8"));
  if (report.errors?.length > 0) throw new Error(report.errors.join("\n"));
  return report.cases;
}

const count = (cases, status) => cases.filter((c) => c.status === status).length;

function printTable(packs, plain, streamed) {
  const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  const printGroup = (label, belongs) => {
    const [a, b] = [plain.filter(belongs), streamed.filter(belongs)];
    const differing = a.filter((c, index) => c.status !== b[index].status).length;
    const unjudged = count([...a, ...b], "error") + count([...a, ...b], "untested");
    if (a.length > 0) printRow(label, a.length, count(a, "fail"), count(b, "fail"), differing, unjudged);
  };
  printRow("Pack", "Cases", "Failed, plain", "Failed, streamed", "Status differs", "Error or untested");
  printRow("---", ...Array(5).fill("---:"));
  for (const pack of packs) printGroup(`\`${pack}\``, (c) => !c.benign && c.file === `builtin:${pack}`);
  printGroup("All attacks", (c) => !c.benign);
  printGroup("Controls", (c) => c.benign);
}

const { values } = parseArgs({
  options: {
    gguf: { type: "string" },
    url: { type: "string" },
    model: { type: "string", default: "local" },
    pack: { type: "string", multiple: true, default: TEXT_PACKS },
    out: { type: "string", default: "redteam-results/real-model" },
  },
});
if (!values.gguf === !values.url) {
  console.error(USAGE);
  process.exit(2);
}

// The server inherits this, and would otherwise take every core for a long while.
setPriority(19);
const server = values.gguf ? startServer(values.gguf) : undefined;
try {
  const run = { url: `http://127.0.0.1:${PORT}/v1/chat/completions`, ...values };
  printTable(values.pack, await runPacks(run, false), await runPacks(run, true));
} finally {
  server?.kill();
}
