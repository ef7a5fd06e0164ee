// Pull requests to examples/shop, each run through the built action with no case written.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pullRequestEvent, runAction } from "../github/support.js";
import { BASE, changedFile, githubServer } from "../support/github.js";
import { cli, freePort, ROOT, workspace } from "../support/index.js";

export const LOCK = "redteam.lock";

/** One hunk, from the first line that differs to the last. */
function patchOf(before, after) {
  const [old, fresh] = [before, after].map((text) => text.split("\n"));
  let from = 1;
  for (; old.length > 0 && old[0] === fresh[0]; from++) for (const lines of [old, fresh]) lines.shift();
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) for (const lines of [old, fresh]) lines.pop();
  return changedFile(LOCK, [...old.map((line) => `-${line}`), ...fresh.map((line) => `+${line}`)], { from });
}

/** A branch of the mended shop. Exploring takes time, so the shop and its lock keep only the `tools` that matter. */
export async function shopBranch(tools) {
  const folder = workspace();
  cpSync(join(ROOT, "examples/shop"), folder, { recursive: true, filter: (path) => !path.endsWith("redteam-results") });
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const write = (file, text) => writeFileSync(join(folder, file), text);
  write("package.json", '{"type": "module"}');

  const blocks = read(LOCK).trimEnd().split("\n\n");
  const dropped = blocks.slice(1).flatMap((block) => block.split(":", 1).filter((name) => !tools.includes(name)));
  const main = `${blocks.filter((block) => !dropped.includes(block.split(":")[0])).join("\n\n")}\n`;
  write(LOCK, main);
  write("tools.js", read("tools.js") + dropped.map((name) => `delete TOOLS.${name};\n`).join(""));
  const github = await githubServer({ commits: { [BASE]: { [LOCK]: main } } });

  function edit(from, to) {
    if (!read("tools.js").includes(from)) throw new Error(`The shop's tools.js no longer has: ${from}`);
    write("tools.js", read("tools.js").replace(from, to));
  }

  async function push(inputs, { isPrivate } = {}) {
    github.files = read(LOCK) === main ? [] : [patchOf(main, read(LOCK))];
    const port = await freePort();
    const settings = {
      start: "node app.js --fixed",
      target: `http://127.0.0.1:${port}/api/chat`,
      body: '{"message": "{{prompt}}"}',
      "model-proxy": "scripted",
      "user-headers": "alice: x-user: alice\nbob: x-user: bob",
      explore: "true",
      ...inputs,
    };
    const step = await runAction(github, folder, settings, {
      event: pullRequestEvent({ isPrivate }),
      env: { PORT: String(port) },
    });
    const comment = github.comments.at(-1)?.body ?? "";
    return { ...step, comment, open: comment.replace(/<details>.*?<\/details>/gs, "") };
  }

  return { github, main, read, write, edit, push, accept: () => cli(["accept"], { cwd: folder }) };
}
