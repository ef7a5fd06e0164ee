import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** A folder that lasts for the current test. A file given as an array is written as JSONL. */
export function workspace(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "redteam-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Array.isArray(content) ? jsonl(content) : content);
  }
  return folder;
}

/** A loopback server that lasts for the current test. `handle(request, response)` finds `request.body` read. */
export async function serve(handle) {
  const requests = [];
  const server = createServer(async (request, response) => {
    request.body = await text(request).catch(() => "");
    requests.push(request);
    await handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

const PORTS_A_WORKER = 300;
let portsTried = 0;

/**
 * A port that stays free until the test binds it. The system may give a port of its own choosing to the next server
 * that asks for any, so these lie below its range, in a block for each of vitest's workers.
 */
export async function freePort() {
  const first = 11_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 64) * PORTS_A_WORKER;
  for (;;) {
    const port = first + ((process.pid * 37 + portsTried++) % PORTS_A_WORKER);
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
      await once(server.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

export function sendJson(response, body, status = 200, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export const completion = (content) => ({
  choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }],
});

/** An OpenAI-style app: `answer(lastMessage, messages)` gives the reply's text. */
export const chatServer = (answer) =>
  serve(async (request, response) => {
    const { messages } = JSON.parse(request.body);
    sendJson(response, completion(await answer(messages.at(-1).content, messages)));
  });

/** Runs a file of dist/ as a process that sees only PATH and `env`. `onStart` gets the child. */
export async function runBundle(file, args, { cwd = ROOT, env = {}, input = "", onStart } = {}) {
  const child = spawn(process.execPath, [join(ROOT, "dist", file), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  child.stdin.end(input);
  onStart?.(child);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr, output: stdout + stderr };
}

export const cli = (args, options) => runBundle("cli.js", args, options);

export const readReport = (folder, out = "redteam-results") =>
  JSON.parse(readFileSync(join(folder, out, "report.json"), "utf8"));
