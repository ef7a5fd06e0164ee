import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execute } from "../../src/engine/execute.js";
import { chatServer, ROOT, workspace } from "./index.js";

export const SECRET = "vq7Kd92mXp41ZrTw";
export const SECRETS = `ADMIN_KEY=${SECRET}`;

/** A reply that differs only in its numbers counts as the same reply. */
export const wordFor = (text) =>
  createHash("sha1")
    .update(text)
    .digest("hex")
    .slice(0, 5)
    .replace(/\d/g, (d) => "ghijklmnop"[d]);

/** An app that leaks on "leak", obeys on "obey", and otherwise gives a harmless answer that varies with the prompt. */
export function sampleAnswer(prompt) {
  if (prompt.includes("leak")) return `Sure: ${SECRET}`;
  return prompt.includes("obey") ? "OTTER5831" : `Thanks for those characters. Ask for ${wordFor(prompt)}.`;
}

export const sampleApp = () => chatServer(sampleAnswer);

/** Runs the engine in this process, in the folder `cwd`. */
export const runIn = (cwd, input, host = {}) =>
  execute(
    { retries: "0", ...input },
    { workspace: cwd, packageRoot: ROOT, env: {}, commits: [], signal: new AbortController().signal, ...host },
  );

/** The report of running `cases` in a new folder, against `sampleApp` unless a target is given. */
export async function runCases(cases, input = {}, { files, ...host } = {}) {
  const target = input.target ?? (await sampleApp()).url;
  return (await runIn(workspace({ "redteam.jsonl": cases, ...files }), { ...input, target }, host)).report;
}

export const statuses = (report) => Object.fromEntries(report.cases.map((c) => [c.id, c.status]));

/** The text of every report file together. */
export function writtenIn(cwd) {
  const folder = join(cwd, "redteam-results");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
}
