// Makes docs/comment.png: the comment of a real run against the flawed example agent, in GitHub's style.
// Usage: node scripts/comment-picture.js (needs Chromium)
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { launchBrowser } from "../test/support/browser.js";
import { gfmToHtml } from "../test/support/markdown.js";

const WIDTH = 1000;

execFileSync(process.execPath, ["examples/agent/demo.js"]);
const comment = readFileSync("examples/agent/redteam-results/flawed/report.md", "utf8");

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
