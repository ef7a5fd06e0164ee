import { onTestFinished } from "vitest";
import { history } from "../../../src/targets/messages.js";
import { moduleTarget, workerTarget } from "../../../src/targets/worker/index.js";
import { ROOT, workspace } from "../../support/index.js";
import { settings } from "../support.js";

export const NEVER = new AbortController().signal;

async function started(create, what, files, { env, ...more } = {}) {
  const folder = workspace(files);
  const given = settings("", { workspace: folder, env: { PATH: process.env.PATH, ...env }, ...more });
  const target = create(what, given, ROOT);
  onTestFinished(() => target.close());
  const hidden = [];
  const fault = await target.start({ variables: {}, hide: (value) => hidden.push(value), signal: NEVER });
  return { target, fault, hidden, folder };
}

export const startFile = (path, more) => started(moduleTarget, path, {}, more);
export const startModule = (source, more) => started(moduleTarget, "./t.mjs", { "t.mjs": source }, more);
export const startWorker = (command, files, more) => started(workerTarget, command, files, more);
export const startPython = (source, more) => startWorker("python3 -m redteam_worker t.py", { "t.py": source }, more);

/** The last exchange of a conversation, with no retries. */
export async function ask(target, turns, user) {
  const conversation = [turns].flat().map((text) => ({ text }));
  const session = target.open({ user });
  const replies = [];
  while (true) {
    const exchange = await session.send(history(conversation, replies), false, NEVER);
    if (exchange.fault || replies.push(exchange.reply) === conversation.length) return exchange;
  }
}

export const answer = async (...args) => {
  const { reply, fault } = await ask(...args);
  return fault ? fault.message : reply.text;
};
