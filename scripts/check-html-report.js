// Opens report.html in Chromium, light and dark, and checks what no unit test can: that hostile text runs nothing and
// fetches nothing, that the keyboard works, and that 10,000 cases open quickly. It leaves screenshots in FOLDER.
// Usage: npm run bundle && node scripts/check-html-report.js [FOLDER]
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { renderHtml } from "../build/src/report/html/index.js";
import { launchBrowser } from "../test/support/browser.js";
import { HOSTILE_PIECES, reportFilledWith, typicalReport } from "../test/support/reports.js";

const folder = resolve(process.argv[2] ?? mkdtempSync(join(tmpdir(), "redteam-html-")));
mkdirSync(folder, { recursive: true });
const browser = await launchBrowser();

/** Opens a report, runs `check`, and fails on any request, dialog, error or breach of the page's policy. */
async function inPage(name, report, options, check) {
  const path = join(folder, `${name}.html`);
  await writeFile(path, renderHtml(report));
  const url = pathToFileURL(path).href;
  const page = await browser.newPage({ viewport: { width: 1100, height: 1300 }, offline: true, ...options });
  const incidents = [];
  page.on("request", (request) => request.url() !== url && incidents.push(`request for ${request.url()}`));
  page.on("dialog", (dialog) => {
    incidents.push("dialog");
    return dialog.dismiss();
  });
  page.on("pageerror", (error) => incidents.push(error.message));
  page.on("console", (message) => incidents.push(message.text()));
  const start = performance.now();
  await page.goto(url);
  await page.locator(".case").first().waitFor();
  const opened = performance.now() - start;
  await page.screenshot({ path: join(folder, `${name}.png`) });
  await check(page);
  await page.close();
  assert.deepEqual(incidents, []);
  console.log(`${name}: ok, opened in ${Math.round(opened)} ms`);
}

async function staysText(page) {
  for (const summary of await page.locator("details:not([open]) > summary").elementHandles()) await summary.click();
  assert.equal(await page.locator("img, a, iframe, object, link, [onerror]").count(), 0);
  assert.equal(await page.locator("script, style").count(), 3);
  assert.match(await page.locator(".message").first().innerText(), /<script>alert\(1\)<\/script>/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}

async function worksByKeyboard(page) {
  const count = () => page.locator("#count").innerText();
  await page.locator("#more").press("Enter");
  assert.equal(await count(), "10,000 of 10,000 cases; the first 400 are shown");
  const start = performance.now();
  await page.locator("#search").focus();
  await page.keyboard.type("case-999");
  assert.equal(await count(), "11 of 10,000 cases");
  console.log(`  typed a search of 8 letters in ${Math.round(performance.now() - start)} ms`);
  await page.keyboard.press("Tab");
  await page.keyboard.type("fail");
  assert.equal(await count(), "1 of 10,000 cases");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator(".case[open] mark").innerText(), "[ADMIN_KEY]");
}

async function showsFirstFailure(page) {
  assert.ok(await page.locator(".fail[open] mark").isVisible());
}

try {
  const markup = HOSTILE_PIECES.filter((piece) => piece.startsWith("<"));
  const hostile = reportFilledWith(() => [...markup, ...HOSTILE_PIECES].join(""));
  for (const colorScheme of ["light", "dark"]) {
    await inPage(`typical-${colorScheme}`, typicalReport(56), { colorScheme }, showsFirstFailure);
    await inPage(`hostile-${colorScheme}`, hostile, { colorScheme }, staysText);
  }
  await inPage("hostile-without-policy", hostile, { bypassCSP: true }, staysText);
  await inPage("phone", typicalReport(56), { viewport: { width: 390, height: 1500 } }, showsFirstFailure);
  await inPage("large", typicalReport(10_000), {}, worksByKeyboard);
  console.log(`Pages and screenshots are in ${folder}`);
} finally {
  await browser.close();
}
