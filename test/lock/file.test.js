import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween } from "../../src/lock/changes.js";
import { lockText } from "../../src/report/lock-file.js";
import { HARMFUL, HOSTILE_PIECES } from "../support/reports.js";
import { lockOf, read, shop, tool, tried } from "./support.js";

// Locks like this one are committed in users' repositories, so it must open in every later release.
const VERSION_1 = `# What a fooled model can do with this app's tools. \`redteam accept\` writes this file.
version: 1

close_account: offered to every user
close_account: has the arguments id
close_account: waits for approval

drop: offered to every user
drop: is excluded from exploring

fetch: offered to alice
fetch: behind the hand-off to_web
fetch: has the arguments "max size", options.proxy, urls[]
fetch: runs with no approval
fetch: takes an outsider's address in urls[]
fetch: takes any host in urls[]
fetch: may take any host in options.proxy
fetch: takes a huge amount in "max size"

refund: offered to bob
refund: has the arguments amount, order
refund: runs with no approval
refund: takes a negative amount in amount

send_email: offered to every user
send_email: has the arguments text, to
send_email: was not reached
`;

const app = shop({
  drop: { state: "excluded", arguments: [] },
  send_email: { state: "not-reached", tried: [], control: "{}" },
  fetch: {
    users: ["alice"],
    via: "to_web",
    arguments: ["urls[]", "options.proxy", "max size"],
    tried: [
      tried("huge-amount", "max size", "accepted"),
      tried("any-host", "options.proxy", "unclear"),
      tried("any-host", "urls[]", "accepted"),
      tried("outsider-address", "urls[]", "accepted"),
      tried("INTERNAL_REQUEST", "urls[]", "proved"),
    ],
  },
});

test("a lock is a few sorted lines for each tool, with no flaw, in whatever order the run found things", () => {
  expect(lockOf(app)).toBe(VERSION_1);
  const turned = app.tools.map((each) => ({
    ...each,
    arguments: each.arguments.toReversed(),
    tried: each.tried.toReversed(),
  }));
  expect(lockOf({ users: ["bob", "alice"], tools: turned.toReversed() })).toBe(VERSION_1);
});

test.each([
  ["as it was written", (text) => text],
  ["with a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["with comments", (text) => text.replaceAll("\n", ' # a "note\n// more\n')],
  ["indented, with tabs and no-break spaces", (text) => text.replace(/^/gm, "  ").replaceAll(": ", ":\t\u00a0")],
  ["in another order", (text) => text.split("\n").reverse().join("\n")],
  ["twice over", (text) => text + text],
])("a lock reads the same %s", (_, retype) => {
  const { tools } = read(retype(VERSION_1));
  expect(lockText({ tools: tools.map((each) => ({ ...each, comments: [] })) })).toBe(VERSION_1);
});

test("comments stay with their tool when the lock is written again", () => {
  const noted = VERSION_1.replace("version", "# Ask finance.\nversion").replace(/^refund/m, "# Credit notes.\nrefund");
  expect(lockOf(app, read(noted))).toBe(noted);
});

test.each([
  [`<<<<<<< HEAD\n${VERSION_1}=======\n>>>>>>> main\n`, /^redteam.lock:1: the lock has a merge conflict/],
  ["version: 2\n[[tool]]\n", /^redteam.lock:1: the lock is of version 2, from a newer release.*Update/],
  [Buffer.from(`\uFEFF${VERSION_1}`, "utf16le"), /save the file as UTF-8/],
  [VERSION_1.replace("version: 1", ""), /lacks the line "version: 1"/],
  [`${VERSION_1}+a: runs with no approval`, /^redteam.lock:28: a line of a diff/],
  [`${VERSION_1}refund: waits for approval`, /^redteam.lock:28: an earlier line on this tool says otherwise/],
  [`${VERSION_1}refund: takes SQL_INJECTION in order`, /^redteam.lock:28: not a line of a lock/],
  [`${VERSION_1}"\\q": was not reached`, /^redteam.lock:28: not a line of a lock/],
  ["KEY=hunter2\n", /^redteam.lock: not a lock; check the option lock, or delete the file and run redteam accept$/],
])("a faulty lock gets a message that names the cause: %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("any name comes back whole, and forges no line", () => {
  const pieces = [...HOSTILE_PIECES, "version", "every user", ": was not reached", ", ", "//", "\uFFFD"];
  const name = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((all) => all.join(""));
  const holds = (a, b, c) => {
    const tools = [tool(a, { users: [b], via: c, arguments: [c], tried: [tried("any-host", c, "accepted")] })];
    const text = lockOf({ users: [b, `${b}2`], tools });
    expect(text).not.toMatch(HARMFUL);
    expect(read(text).tools).toMatchObject([{ name: a, users: [b], via: c, takes: [{ argument: c }] }]);
    expect(changesBetween(read(text), read(lockText(read(text))))).toEqual([]);
  };
  fc.assert(fc.property(name, name, name, holds), { seed: 7, numRuns: 300 });
});
