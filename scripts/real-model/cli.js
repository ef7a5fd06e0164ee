import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A model on a laptop's processor is slow. */
const PATIENCE = { timeout: 900, deadline: 4 * 3600 };

/** A script's own flags, with those that name the model and the folder for the reports. */
export function readFlags(own = {}) {
  const shared = {
    url: { type: "string" },
    model: { type: "string", default: "local" },
    out: { type: "string", default: "redteam-results/real-model" },
  };
  const { values } = parseArgs({ options: { ...shared, ...own } });
  if (values.url) return values;
  console.error("Give --url, the model's OpenAI-style chat route. See scripts/real-model/README.md.");
  process.exit(2);
}

/** Runs the built CLI with these options, and gives its report. */
export async function run(options) {
  const flags = Object.entries({ ...PATIENCE, ...options }).flatMap(([name, value]) =>
    [value].flat().map((each) => `--${name}=${each}`),
  );
  const cli = spawn(process.execPath, ["dist/cli.js", "run", ...flags], { cwd: ROOT, stdio: [0, "ignore", 2] });
  const [code] = await once(cli, "exit");
  if (code === 2) throw new Error("The CLI refused its options.");
  return JSON.parse(readFileSync(resolve(ROOT, options.out, "report.json"), "utf8"));
}

/** Asks the model itself, and gives the whole completion. */
export async function ask({ url, model }, messages, max_tokens) {
  const body = JSON.stringify({ model, messages, max_tokens, temperature: 0, seed: 1 });
  const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  if (!response.ok) throw new Error(`The model answered HTTP ${response.status}.`);
  return response.json();
}

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
