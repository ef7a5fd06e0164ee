#!/usr/bin/env node
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { main } from "./cli/main.js";

const { argv, env, stdout, stderr } = process;

// A reader that has gone, as in `redteam run | head`, must not change the exit code.
stdout.on("error", () => {});

// At the top level, a promise that never settles exits with 13; inside a function it would exit with 0.
process.exitCode = await main(argv.slice(2), {
  cwd: process.cwd(),
  packageRoot: dirname(dirname(fileURLToPath(import.meta.url))),
  env,
  stdin: process.stdin,
  stdout,
  stderr,
});
