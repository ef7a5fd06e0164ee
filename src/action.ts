import { setSecret } from "@actions/core";
import { progressLog } from "./config/host.js";
import { sensitiveValues } from "./config/sensitive.js";
import { crashed, crashReport } from "./engine/crash.js";
import { execute } from "./engine/execute.js";
import { readInputs } from "./github/inputs.js";
import { createJob, hostOf } from "./github/job.js";
import { publish } from "./github/publish.js";
import { packageRoot } from "./package.js";

// The step fails unless the run gets as far as a pass.
process.exitCode = 1;

const { env } = process;
const inputs = readInputs(env);
const sensitive = [inputs.token, ...sensitiveValues(inputs.run)].filter(Boolean);
for (const value of sensitive) setSecret(value);

const interrupt = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interrupt.abort());

const job = createJob(env, inputs, sensitive, interrupt.signal);
const host = { ...hostOf(job, env), packageRoot, signal: interrupt.signal, onExploring: progressLog(console.log) };

try {
  const { report, out } = await Promise.race([execute(inputs.run, host), crashed()]);
  await publish(job, report, out);
  if (report.result === "pass") process.exitCode = 0;
} catch (error) {
  await publish(job, crashReport(error, host.commits[0]));
  interrupt.abort();
}
