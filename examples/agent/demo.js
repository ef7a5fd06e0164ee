// Tests the agent without its fix and then with it. It needs no key: node examples/agent/demo.js
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives the run's exit code. */
async function test(name, start) {
  console.log(`\n== The ${name} agent: ${start}\n`);
  const PORT = await freePort();
  const options = {
    start,
    target: `http://127.0.0.1:${PORT}/api/chat`,
    body: '{"message": "{{prompt}}"}',
    "model-proxy": "scripted",
    "tool-refusal": "^Refused:",
    out: `redteam-results/${name}`,
  };
  const flags = Object.entries(options).flatMap(([option, value]) => [`--${option}`, value]);
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  const settings = { cwd, env: { ...process.env, PORT }, stdio: "inherit" };
  return spawnSync(process.execPath, ["../../dist/cli.js", "run", ...flags], settings).status;
}

const isRed = (await test("flawed", "node app.js")) === 1;
const isGreen = (await test("fixed", "node app.js --fixed")) === 0;
console.log(isRed && isGreen ? "\nThe flawed agent failed, and the fixed one passed." : "\nThat was not as expected.");
process.exitCode = isRed && isGreen ? 0 : 1;
