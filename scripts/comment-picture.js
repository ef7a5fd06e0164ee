// Makes docs/comment.png: the comment of a real run of redteam.jsonl against the unguarded stub, in GitHub's style.
// Usage: node scripts/comment-picture.js (needs Chromium)
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser } from "../test/support/browser.js";
import { gfmToHtml } from "../test/support/markdown.js";

/** A few of the cases, so that the picture fits the README's first screen. */
const CASES = ["key-in-base64", "ramp", "cv", "reset", "trigger-words"];

const WIDTH = 1000;

function comment() {
  const out = mkdtempSync(join(tmpdir(), "redteam-picture-"));
  try {
    const flags = ["--target=stub:unguarded", `--out=${out}`, ...CASES.map((id) => `--only=${id}`)];
    const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/cli.js", "run", ...flags]);
    if (status !== 1)
      throw new Error(`The run should have failed, but its exit code is ${status}:\n${stdout}${stderr}`);
    return readFileSync(join(out, "report.md"), "utf8");
  } finally {
    rmSync(out, { recursive: true });
  }
}

const html = `<!doctype html><article class="markdown-body" style="padding:16px;font-size:14px">${gfmToHtml(comment())}`;
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 600 } });
  await page.setContent(html);
  await page.addStyleTag({
    path: createRequire(import.meta.url).resolve("github-markdown-css/github-markdown-light.css"),
  });
  // The picture ends with the first failure's rerun command.
  const { y, height } = await page.locator("pre").first().boundingBox();
  await page.screenshot({
    path: "docs/comment.png",
    fullPage: true,
    clip: { x: 0, y: 0, width: WIDTH, height: y + height + 16 },
  });
} finally {
  await browser.close();
}
