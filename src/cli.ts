import { EXIT } from "./cli/command.js";
import { main } from "./cli/main.js";
import { crashed, crashMessage } from "./engine/crash.js";
import { packageRoot } from "./package.js";

const { argv, env, stdout, stderr } = process;

// A reader that has gone, as in `redteam run | head`, must not change the exit code.
stdout.on("error", () => {});

// Node would exit with 1 on an uncaught error, which here means that an attack got through.
const crash = crashed();

try {
  const invocation = { cwd: process.cwd(), packageRoot, env, stdin: process.stdin, stdout, stderr };
  process.exitCode = await Promise.race([main(argv.slice(2), invocation), crash]);
} catch (error) {
  stderr.write(`${crashMessage(error)}\n`);
  // Ends whatever the run started, as an interrupt does.
  process.exit(EXIT.error);
}
