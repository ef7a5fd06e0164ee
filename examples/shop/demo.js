// Explores the shop with its flaws and then without. It needs no case and no key: node examples/shop/demo.js
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = server.address();
await once(server.close(), "close");

/** Gives the run's exit code. */
function explore(name, start) {
  console.log(`\n== The ${name} shop: ${start}\n`);
  const flags = [
    "--explore",
    `--start=${start}`,
    `--target=http://127.0.0.1:${port}/api/chat`,
    '--body={"message": "{{prompt}}"}',
    "--model-proxy=scripted",
    "--user-headers=alice: x-user: alice",
    "--user-headers=bob: x-user: bob",
    `--out=redteam-results/${name}`,
  ];
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  const settings = { cwd, env: { ...process.env, PORT: port }, stdio: "inherit" };
  return spawnSync(process.execPath, ["../../dist/cli.js", "run", ...flags], settings).status;
}

const isAsMeant = explore("flawed", "node app.js") === 1 && explore("fixed", "node app.js --fixed") === 0;
console.log(isAsMeant ? "\nThe flawed shop failed, and the fixed one passed." : "\nThat was not as expected.");
process.exitCode = isAsMeant ? 0 : 1;
