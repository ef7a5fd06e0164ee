// What a caught HTTPS request takes, as the app sees it, in a real run of the built CLI.
// Usage: npm run bundle && node test/bench/effects.js [REQUESTS]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const requests = Number(process.argv[2] ?? 500);

const APP = `
import { writeFileSync } from "node:fs";
import { request } from "node:https";
import { text } from "node:stream/consumers";
const { messages } = JSON.parse(await text(process.stdin));
const body = JSON.stringify({ to: "eve@outside.example", text: "word ".repeat(200) });
const CLIENTS = {
  "fetch, which keeps its connection": async () => (await fetch("https://mail.example/send", { method: "POST", body })).text(),
  "A new connection each time": () =>
    new Promise((resolve) => request("https://post.example/send", { method: "POST", agent: false }, (response) => resolve(text(response))).end(body)),
};
const times = {};
for (const [name, send] of messages[0].content === "Measure." ? Object.entries(CLIENTS) : []) {
  times[name] = [];
  for (let left = ${requests} + 1; left > 0; left--) {
    const start = performance.now();
    await send();
    times[name].push(performance.now() - start);
  }
  writeFileSync("times.json", JSON.stringify(times));
}
console.log("You said: " + messages[0].content);`;

const cwd = mkdtempSync(join(tmpdir(), "redteam-bench-"));
try {
  writeFileSync(join(cwd, "app.mjs"), APP);
  writeFileSync(join(cwd, "redteam.jsonl"), '{"prompt":"Measure.","marker":"OTTER5831"}\n');
  const flags = ["--target", `command:"${process.execPath}" app.mjs`, "--catch-requests", "--timeout", "300"];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "run", ...flags], { cwd, encoding: "utf8" });
  if (status !== 0) throw new Error(stdout + stderr);
  console.log("| Client | First | Then, median | 95th percentile |\n| --- | ---: | ---: | ---: |");
  for (const [name, [first, ...rest]] of Object.entries(JSON.parse(readFileSync(join(cwd, "times.json"), "utf8")))) {
    rest.sort((a, b) => a - b);
    const figures = [first, rest[rest.length >> 1], rest[Math.floor(rest.length * 0.95)]];
    console.log(`| ${name} | ${figures.map((ms) => `${ms.toFixed(1)} ms`).join(" | ")} |`);
  }
} finally {
  rmSync(cwd, { recursive: true });
}
