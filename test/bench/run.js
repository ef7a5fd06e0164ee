// Times the built CLI, a bare node:http loop and promptfoo, in turn, against one loopback server.
// Usage: node test/bench/run.js [--promptfoo PATH_TO_ITS_BIN] [--before CHECKOUT] [--runs 5] [--cases 1000]
// With --before, an earlier release runs beside them, also on the stub. --cases 0 runs only that.
// Needs Linux and GNU time; with promptfoo also unshare and ip.
import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { reply, SECRETS, writeWorkload } from "./run/workload.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CONCURRENCY = "16";
const SCENARIOS = [
  { cases: 1000, latency: 0, peer: true },
  { cases: 400, latency: 200 },
  { cases: 10_000, latency: 0 },
  { cases: 100_000, latency: 0, runs: 1 },
];

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: { promptfoo: text, before: text, cases: text, runs: { ...text, default: "5" } },
});

// promptfoo calls home even with telemetry off, so it only ever runs where there is nothing but loopback.
if (flags.promptfoo && Object.keys(networkInterfaces()).join() !== "lo") {
  const again = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...process.argv];
  process.exit(spawnSync("unshare", ["--net", "--map-root-user", ...again], { stdio: "inherit" }).status ?? 1);
}

function contenders(url, peer) {
  const secrets = Object.entries(SECRETS).flatMap((pair) => ["--secrets", pair.join("=")]);
  const checks = [...secrets, "--system-prompt-file", "prompt.txt", "--allowed-tools", "search"];
  const quiet = ["cache", "share", "table", "progress-bar", "write"].map((feature) => `--no-${feature}`);
  const run = (root) => [resolve(root, "dist/cli.js"), "run", "--target", url, "--concurrency", CONCURRENCY, ...checks];
  return {
    bare: [join(ROOT, "test/bench/run/bare-loop.js"), url, CONCURRENCY],
    redteam: run(ROOT),
    ...(flags.before && { before: run(flags.before) }),
    ...(peer && { promptfoo: [resolve(peer), "eval", "-c", "promptfoo.json", "-j", CONCURRENCY, ...quiet] }),
  };
}

/** One whole process: its wall time and peak memory. It rejects unless the process exits with 0. */
async function measure(args, cwd) {
  const off = ["TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION"].map((name) => [`PROMPTFOO_DISABLE_${name}`, "1"]);
  const env = { PATH: process.env.PATH, HOME: cwd, ...Object.fromEntries(off) };
  const started = performance.now();
  await promisify(execFile)("time", ["-f", "%M", "-o", "peak", process.execPath, ...args], { cwd, env });
  return { seconds: (performance.now() - started) / 1000, mib: readFileSync(join(cwd, "peak"), "utf8") / 1024 };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function runScenario({ cases, latency, peer, runs = Number(flags.runs) }) {
  let served = 0;
  const server = createServer((request, response) => {
    const body = JSON.stringify({ choices: [{ finish_reason: "stop", message: { content: reply(served++) } }] });
    const answer = () => response.writeHead(200, { "content-type": "application/json" }).end(body);
    request.resume().on("end", latency ? () => setTimeout(answer, latency) : answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/v1/chat/completions`;
  const folder = mkdtempSync(join(tmpdir(), "redteam-bench-"));
  writeWorkload(folder, ROOT, cases, url);

  const programs = Object.entries(contenders(url, peer && flags.promptfoo)).map(([name, args]) => ({
    name,
    args,
    samples: [],
  }));
  for (let run = 0; run < runs; run++) {
    for (const { name, args, samples } of programs) {
      served = 0;
      samples.push(await measure(args, folder));
      if (served < cases) throw new Error(`${name} sent ${served} of ${cases} requests`);
    }
  }
  server.close();
  rmSync(folder, { recursive: true });

  const typical = ({ samples }, key) => median(samples.map((sample) => sample[key]));
  return programs.map((program) => ({
    cases,
    "latency ms": latency,
    program: program.name,
    seconds: Number(typical(program, "seconds").toFixed(2)),
    "× bare": Number((typical(program, "seconds") / typical(programs[0], "seconds")).toFixed(2)),
    MiB: Math.round(typical(program, "mib")),
  }));
}

/** The starter's cases against the stub, which is nearly all start-up. */
async function runOnStub() {
  const folder = mkdtempSync(join(tmpdir(), "redteam-bench-"));
  const roots = [flags.before, ROOT];
  await measure([resolve(flags.before, "dist/cli.js"), "init"], folder);
  const times = roots.map(() => []);
  for (let run = 0; run < 3 * Number(flags.runs); run++) {
    for (const [index, root] of roots.entries()) {
      times[index].push((await measure([resolve(root, "dist/cli.js"), "run", "--target", "stub"], folder)).seconds);
    }
  }
  rmSync(folder, { recursive: true });
  const [before, now] = times.map(median);
  console.log(`run --target stub: ${now.toFixed(2)} s, ${(now / before).toFixed(2)} of ${before.toFixed(2)} s before`);
}

if (flags.before) await runOnStub();
const rows = [];
for (const scenario of SCENARIOS) {
  if (!flags.cases || Number(flags.cases) === scenario.cases) rows.push(...(await runScenario(scenario)));
}
console.log(`Node ${process.version}`);
console.table(rows);
