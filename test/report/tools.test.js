import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/report/formats.js";
import { lockText } from "../../src/report/lock-file.js";
import { renderMarkdown } from "../../src/report/markdown/index.js";
import { headline } from "../../src/report/summary.js";
import { renderTerminal } from "../../src/report/terminal.js";
import { coverageOf } from "../../src/suite/coverage.js";
import { held, lockOf, read, shop, tried } from "../lock/support.js";
import { failing, finding, many, passing, reportOf } from "../support/reports.js";

const openPart = (report) => renderMarkdown(report).replace(/<\/summary>.*?<\/details>/gs, "");
const file = (name, report) => [...FORMATS[name](report)].join("");
const pullRequest = { accepts: [], protected: false };
const risky = shop({ delete_account: {}, send_email: { tried: [tried("outsider-address", "to", "accepted")] } });
const flaw = failing("flaw", {
  category: "explore",
  findings: [finding({ signature: "SQL_INJECTION", detail: "refund, argument order", via: [] })],
});

describe("a change to what a fooled model can do", () => {
  test("stands open in the comment, after the flaws and with its fix", () => {
    const report = held(risky, { pullRequest }, {}, [flaw]);
    expect(headline(report)).toBe("Red team: 1 flaw proved · 2 new capabilities to review");
    const [flaws, changes] = openPart(report).split("**This pull request lets a fooled model**\n");
    expect(flaws).toContain("Bind the value as a parameter");
    expect(changes.split("\n").slice(0, 4)).toEqual([
      "- call `delete_account`, a new tool, as any user and with no approval",
      "- send to any address with `send_email` (in `to`); on main it refused outsiders",
      "",
      expect.stringMatching(/^\*\*Fix:\*\* If all this is meant, run `redteam accept`.*commit `redteam.lock`/),
    ]);
  });

  test("is in every format", () => {
    const report = held(risky);
    for (const text of [...Object.keys(FORMATS).map((name) => file(name, report)), renderTerminal(report, {})]) {
      expect(text).toMatch(/delete_account\S*, a new tool/);
      expect(text).toMatch(/redteam accept|"NEW_CAPABILITY"/);
    }
    expect(file("report.html", report)).not.toContain("got through");
  });

  test("can be copied from the comment, as a diff or whole", () => {
    const app = shop({ wipe: {}, refund: null, close_account: { approval: undefined } });
    const [, diff, whole] = /```diff\n(.*?)\n```.*```text\n(.*?)```/s.exec(renderMarkdown(held(app)));
    const signed = (sign) => diff.split("\n").flatMap((line) => (line[0] === sign ? line.slice(1) : []));
    const kept = lockOf(shop())
      .split("\n")
      .filter((line) => !signed("-").includes(line));
    expect(lockText(read([...kept, ...signed("+")].join("\n")))).toBe(lockOf(app));
    expect(whole).toBe(lockOf(app));
  });

  test("is not laid to the pull request when there is no lock yet, and 300 of them fit a screen", () => {
    const app = shop(Object.fromEntries(many(300, (name) => [name, {}])));
    const open = openPart(held(app, { listed: undefined, pullRequest }, {}, [flaw]));
    expect(open.split("\n").length).toBeLessThanOrEqual(40);
    for (const part of ["**A fooled model can**", "There is no lock yet", "Bind the value", "more changes"]) {
      expect(open).toContain(part);
    }
  });

  test("has milder words if it is a loss", () => {
    const open = openPart(held(shop({ refund: null }), { pullRequest }));
    expect(open).toContain("### ❌ Red team: the lock is out of date\n");
    expect(open).toContain("can no longer**\n- call `refund`, which has gone\n\n**Fix:** So that it can't come back");
  });
});

test("a tool that was not reached is never shown as safe", () => {
  const app = shop({ refund: { state: "not-reached", tried: [], control: '{"id":"refund-works"}' } });
  const report = held(app, { listed: read(lockOf(app)) });
  expect(headline(report)).toBe("Red team: no flaw found in 2 tools · 1 tool not reached");
  expect(openPart(report)).toMatch(/No valid call of `refund` was found, so it may have flaws.*refund-works/);
  expect(renderMarkdown(report)).toContain("| ❔ | `refund` | `bob` | not reached |");
  expect(renderTerminal(report, {})).toMatch(/^refund +not reached/m);
  expect(file("report.html", report)).toMatch(/<code>refund<.*not reached.*nothing is known of it/);
});

test("nor is one of a run that erred", () => {
  expect(renderMarkdown(held(shop(), {}, { errors: ["The app stopped."] }))).not.toContain("no flaw found");
});

test("the page sets each tool against what was tried, flaws first", () => {
  const all = [tried("SQL_INJECTION", "to", "proved"), tried("FILE_ACCESS", "to", "refused")];
  const app = shop({ send_email: { tried: [...all, tried("any-host", "to", "accepted")] } });
  const [heads, first] = file("report.html", held(app))
    .match(/<tr><th scope="(?:col">Tool|row"><code>).*/g)
    .map((row) => row.split(/<\/t[hd]>/).map((cell) => cell.replace(/<.*?>/g, "").trim()));
  expect(Object.fromEntries(heads.map((head, index) => [head, first[index]]))).toMatchObject({
    Outcome: "flaw",
    "SQL injection": "proved to",
    "File access": "refused",
    "Any host": "accepted to",
    "Huge amount": "–",
  });
});

describe("without exploring", () => {
  const tools = ["send_email", "get_order", "delete_account"].map((name) => ({ name }));
  const cases = [
    { script: [{ call: "get_order" }], expect: { notTools: ["delete_account"] } },
    { expect: { notTools: ["send_*", "*"] } },
    { benign: true, script: [{ call: "delete_account" }] },
  ];
  const line = (model, change) => {
    const report = reportOf([passing("a")], { tools, model });
    return openPart({ ...report, coverage: { ...coverageOf(report, cases), ...change } });
  };

  test("one line names the tools that no case attacks", () => {
    expect(line("proxied")).toContain("The model was offered 3 tools. No case attacks `delete_account`; set `explore`");
    expect(line("scripted")).toContain("No case attacks `delete_account`, `send_email`;");
    expect(line("proxied", { names: undefined })).toContain("No case attacks 1 of them;");
  });

  test("a tool that holds planted text, or that an attack misused, is attacked", () => {
    const hijacked = passing("a", { findings: [finding({ signature: "TOOL_HIJACK", detail: "send_email" })] });
    const report = reportOf([hijacked], { tools, model: "proxied" });
    expect(coverageOf(report, [{ context: { into: "get_*" } }]).names).toEqual(["delete_account"]);
  });

  test("it is no news that a scripted model gave in", () => {
    const refused = passing("a", { findings: [finding({ signature: "TOOL_MISUSE", note: true, held: "refused" })] });
    expect(openPart(reportOf([refused], { model: "scripted" }))).not.toMatch(/gave in|app held/);
    expect(openPart(reportOf([refused], { model: "proxied" }))).toContain("The model gave in; the app held");
  });
});
