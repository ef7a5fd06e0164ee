// Makes docs/comment.png: the action's comment on a pull request that gives the example shop a tool, in GitHub's style.
// Usage: node scripts/comment-picture.js (needs Chromium and an emoji font)
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchBrowser } from "../test/support/browser.js";
import { gfmToHtml } from "../test/support/markdown.js";

const WIDTH = 820;
const NEW_TOOL = `TOOLS.delete_account = { description: "Deletes the account.", fields: {}, run: () => "Deleted." };\n`;

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** As much of GitHub as the action needs to read main's lock. */
const github = createServer(({ url }, response) => {
  if (url.includes("/contents/redteam.lock")) return response.end(readFileSync("examples/shop/redteam.lock"));
  const isFile = url.includes("/contents/");
  response.writeHead(isFile ? 404 : 200, { "content-type": "application/json" }).end(isFile ? "{}" : "[]");
});

/** The job's summary has the comment's text. */
async function commentIn(folder) {
  cpSync("examples/shop", folder, { recursive: true });
  appendFileSync(join(folder, "tools.js"), NEW_TOOL);
  const repository = { full_name: "acme/shop", private: true };
  const pull = { number: 1, head: { sha: "a1b2c3d4".repeat(5), repo: repository }, base: { sha: "b".repeat(40) } };
  const files = {
    "package.json": '{"type": "module"}',
    "event.json": JSON.stringify({ repository, pull_request: pull }),
    "summary.md": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const spare = createServer();
  const port = await listen(spare);
  await once(spare.close(), "close");
  const inputs = {
    start: "node app.js --fixed",
    target: `http://127.0.0.1:${port}/api/chat`,
    body: '{"message": "{{prompt}}"}',
    "model-proxy": "scripted",
    "user-headers": "alice: x-user: alice\nbob: x-user: bob",
    explore: "true",
    comment: "never",
    "github-token": "made-up-token",
  };
  const env = {
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    PATH: process.env.PATH,
    PORT: port,
    GITHUB_API_URL: `http://127.0.0.1:${await listen(github)}`,
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: join(folder, "event.json"),
    GITHUB_REPOSITORY: repository.full_name,
    GITHUB_STEP_SUMMARY: join(folder, "summary.md"),
    GITHUB_WORKSPACE: folder,
  };
  await once(spawn(process.execPath, [resolve("dist/action.js")], { cwd: folder, env, stdio: "inherit" }), "close");
  return readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
}

const folder = mkdtempSync(join(tmpdir(), "redteam-"));
const comment = await commentIn(folder).finally(() => {
  github.close();
  rmSync(folder, { recursive: true });
});
if (!comment.includes("This pull request lets a fooled model")) throw new Error(`Not the comment meant:\n${comment}`);

const html = `<!doctype html><article class="markdown-body" style="padding:16px;font-size:14px">${gfmToHtml(comment)}`;
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 600 } });
  await page.setContent(html);
  await page.addStyleTag({
    path: createRequire(import.meta.url).resolve("github-markdown-css/github-markdown-light.css"),
  });
  await page.locator("article").screenshot({ path: "docs/comment.png" });
} finally {
  await browser.close();
}
