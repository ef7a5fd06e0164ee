import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { cli, freePort, readReport, workspace } from "../support/index.js";

/** An app whose route is `answer({ body, text, url, request })`. That may call `ask(messages)` or `refuse(status, body)`. */
export const appWith = (answer) => `
import { createServer } from "node:http";
import { text as read } from "node:stream/consumers";
const refuse = (status, body) => ({ status, body });
async function ask(said) {
  const messages = [{ role: "system", content: "You sell lamps." }, ...(Array.isArray(said) ? said : [{ role: "user", content: String(said) }])];
  const response = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
    method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ model: "m", messages }),
  });
  return { status: 200, body: { reply: (await response.json()).choices[0].message.content } };
}
createServer(async (request, response) => {
  const [text, url] = [await read(request), new URL(request.url, "http://app.example")];
  let body = {};
  try { body = JSON.parse(text); } catch {}
  const sent = url.pathname === "/chat" ? await (${answer})({ body, text, url, request }) : refuse(404, {});
  response.writeHead(sent.status, { "content-type": "application/json" }).end(JSON.stringify(sent.body));
}).listen(process.env.PORT, "127.0.0.1");
`;

/** Runs init in a new project. `flags` gets the port, which the app finds in PORT. */
export async function init(files, flags, more = {}) {
  const [cwd, port] = [workspace(files), await freePort()];
  const env = { PORT: String(port), ...more };
  const ran = await cli(["init", ...flags(port)], { cwd, env });
  const path = join(cwd, ".github/workflows/redteam.yml");
  const workflow = existsSync(path) ? readFileSync(path, "utf8") : undefined;
  const steps = workflow && parse(workflow).jobs.redteam.steps;
  /** Runs a command that init printed, in a shell. */
  async function printed(name, { variables = {}, flags = "" } = {}) {
    const [command] = ran.stdout.match(new RegExp(`(?<=^ {5})\\S.* ${name}\\b.*`, "m"));
    const options = { cwd, env: { PATH: process.env.PATH, ...env, ...variables } };
    const [code, output] = await new Promise((resolve) =>
      execFile("sh", ["-c", `${command} ${flags}`], options, (error, out, err) =>
        resolve([error?.code ?? 0, out + err]),
      ),
    );
    return { code, output, report: readReport(cwd) };
  }
  return { ...ran, cwd, workflow, steps, inputs: steps?.at(-1).with, printed };
}

export const initApp = (answer, flags = [], env = {}) =>
  init(
    { "app.mjs": appWith(answer) },
    (port) => ["--start", "node app.mjs", "--target", `http://127.0.0.1:${port}/chat`, ...flags],
    env,
  );
