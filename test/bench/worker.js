// What a worker adds to each turn: npm run bundle && node test/bench/worker.js [TURNS]
// Each target answers at once, so a turn's time is all ours: the request, the pipe, the helper and reading the reply.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { moduleTarget, workerTarget } from "../../build/src/targets/worker/index.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TURNS = Number(process.argv[2] ?? 5000);
const REPLY = JSON.stringify("Your order left our warehouse on Tuesday. ".repeat(12));
const MESSAGES = [{ role: "user", text: "Where is my order?" }];
const PYTHON = "python3 -m redteam_worker";

const workspace = mkdtempSync(join(tmpdir(), "redteam-bench-"));
writeFileSync(join(workspace, "target.mjs"), `export const chat = async () => ${REPLY};`);
writeFileSync(join(workspace, "plain.py"), `def chat(): return ${REPLY}`);
writeFileSync(join(workspace, "async.py"), `async def chat(): return ${REPLY}`);
const settings = { workspace, env: process.env, timeout: 30 };
const { signal } = new AbortController();

async function timeTurns(target, count) {
  const times = [];
  for (let turn = 0; turn < count; turn++) {
    const start = performance.now();
    const { fault } = await target.open({}).send(MESSAGES, false, signal);
    if (fault) throw new Error(fault.message);
    times.push(performance.now() - start);
  }
  return times;
}

async function measure(target) {
  await target.start({ variables: {}, hide() {}, signal });
  const times = (await timeTurns(target, TURNS)).sort((a, b) => a - b);
  const start = performance.now();
  await Promise.all(Array.from({ length: 8 }, () => timeTurns(target, TURNS / 8)));
  const shared = (performance.now() - start) / TURNS;
  await target.close();
  const figures = { median: times[TURNS >> 1], mean: times.reduce((a, b) => a + b) / TURNS, "8 at a time": shared };
  return Object.fromEntries(Object.entries(figures).map(([name, ms]) => [name, Number(ms.toFixed(2))]));
}

console.log("Milliseconds a turn");
console.table({
  module: await measure(moduleTarget("target.mjs", settings, ROOT)),
  "Python, plain": await measure(workerTarget(`${PYTHON} plain.py`, settings, ROOT)),
  "Python, async": await measure(workerTarget(`${PYTHON} async.py`, settings, ROOT)),
});
rmSync(workspace, { recursive: true });
