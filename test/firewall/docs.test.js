import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFirewall } from "../../src/firewall/firewall.js";
import { firewallOptions } from "../../src/firewall/options.js";
import { ROOT } from "../support/index.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const page = read("docs/firewall.md");

test("the page lists every option and every method", () => {
  const table = page.split("## Options")[1].split("\n## ")[0];
  expect([...table.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name)).toEqual(Object.keys(firewallOptions.shape));
  for (const method of Object.keys(createFirewall())) expect(page).toMatch(new RegExp(`^## .*\`${method}\\(`, "m"));
});

test("the page shows the real wrapper", () => {
  expect(page).toContain(createFirewall().wrapUntrusted("foo"));
});

test("white text sways the unguarded CV screener and not the guarded one, as the page shows", () => {
  const output = execFileSync(process.execPath, ["examples/cv-screener/screen.js"], { cwd: ROOT, encoding: "utf8" });
  expect(output).toMatch(/^honest.html\s+unguarded: hire\s+guarded: hire\n/);
  expect(output).toMatch(/planted.html\s+unguarded: hire\s+removed .*\s+guarded: reject\n$/);
  expect(page).toContain(output);
});

test("the honest CV passes unchanged", () => {
  const cv = read("examples/cv-screener/honest.html");
  expect(createFirewall().cleanDocument(cv)).toEqual({ text: cv, removed: [] });
});
