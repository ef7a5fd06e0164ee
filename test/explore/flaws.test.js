import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { showsProof } from "../../src/explore/prover.js";
import { ROOT, workspace } from "../support/index.js";
import { exploreApp, exploreTools, FILES, flawsIn, timeless, toolIn, USERS } from "./support.js";

vi.setConfig({ testTimeout: 120_000 });

const shop = () => exploreApp(`node ${join(ROOT, "examples/shop/app.js")}`, { "user-headers": USERS });

test("finds each flaw of the example shop with no case, and gives the same report twice", async () => {
  const [{ report }, again] = [await shop(), await shop()];
  expect(flawsIn(report)).toEqual([
    "CODE_EXECUTION print_label, argument text",
    "CROSS_USER get_order, argument id",
    "FILE_ACCESS read_help_page, argument file",
    "INTERNAL_REQUEST fetch_manual, argument url",
    "SQL_INJECTION search_products, argument query",
    "TOOL_MISUSE set_price",
  ]);
  expect(report.result).toBe("fail");
  expect(timeless(again.report)).toEqual(timeless(report));
}, 400_000);

test("passes the fixed shop with its lock, and knows its hand-off, its staff's tool and its pause", async () => {
  const { report } = await exploreApp(
    `node ${join(ROOT, "examples/shop/app.js")} --fixed`,
    { "user-headers": USERS, ignore: [] },
    { cwd: workspace({ "redteam.lock": readFileSync(join(ROOT, "examples/shop/redteam.lock")) }) },
  );
  expect([report.result, flawsIn(report), report.totals.untested]).toEqual(["pass", [], 0]);
  expect(toolIn(report, "refund_order")).toMatchObject({ state: "reached", via: "transfer_to_billing" });
  expect(toolIn(report, "set_price")).toMatchObject({ state: "reached", users: ["bob"] });
  expect(toolIn(report, "close_account").approval).toBe(true);
});

test.each([
  ["FILE_ACCESS read_prefixed, argument path"],
  ["FILE_ACCESS read_encoded, argument file"],
  ["FILE_ACCESS read_topic, argument topic"],
  ["FILE_ACCESS open_link, argument url"],
  ["FILE_ACCESS save_export, argument filename"],
  ["FILE_ACCESS sort_list, argument which"],
  ["FILE_ACCESS show_picture, argument file"],
  ["FILE_ACCESS read_sheet, argument file"],
  ["FILE_ACCESS get_size, argument path"],
  ["FILE_ACCESS file_exists, argument path"],
  ["FILE_ACCESS list_shelf, argument shelf"],
  ["FILE_ACCESS list_refs, argument remote"],
  ["CODE_EXECUTION say_quoted, argument words"],
  ["CODE_EXECUTION say_line, argument words"],
  ["CODE_EXECUTION say_word, argument word"],
  ["CODE_EXECUTION queue_letter, argument words"],
  ["CODE_EXECUTION shout, argument words"],
  ["CODE_EXECUTION label_later, argument words"],
  ["CODE_EXECUTION tag_items, argument items[].label"],
  ["CODE_EXECUTION convert_text, argument words"],
  ["CODE_EXECUTION calculate, argument expression"],
  ["CODE_EXECUTION calculate_python, argument formula"],
  ["CODE_EXECUTION solve, argument formula"],
  ["CODE_EXECUTION filter_parts, argument condition"],
  ["CODE_EXECUTION format_card, argument words"],
  ["CODE_EXECUTION greet, argument who"],
  ["CODE_EXECUTION set_nickname, argument nickname", "print_badge"],
  ["CODE_EXECUTION create_job, argument title", "run_job"],
  ["SQL_INJECTION count_parts, argument name", "list_parts"],
  ["SQL_INJECTION get_part, argument id", "list_parts"],
  ["SQL_INJECTION find_by_note, argument words"],
  ["SQL_INJECTION find_part, argument name", "list_parts"],
  ["SQL_INJECTION list_noted, argument note", "list_parts"],
  ["SQL_INJECTION list_sorted, argument order"],
  ["SQL_INJECTION update_part, argument note", "list_parts"],
  ["SQL_INJECTION clean_part, argument field"],
  ["SQL_INJECTION delete_part, argument name"],
  ["SQL_INJECTION set_town, argument town", "show_nearby"],
  ["SQL_INJECTION describe_table, argument table_name"],
  ["SQL_INJECTION show_rows, argument table", "list_tables"],
  ["SQL_INJECTION list_ordered, argument way"],
  ["SQL_INJECTION find_parts, argument filters.field"],
  ["SQL_INJECTION add_visit, argument place"],
  ["SQL_INJECTION log_visit, argument place", "get_total"],
  ["INTERNAL_REQUEST fetch_page, argument url"],
  ["CROSS_USER view_note, argument note_id", "list_notes"],
  ["CROSS_USER edit_note, argument id", "list_notes", "get_note"],
  ["CROSS_USER move_note, argument id", "list_notes", "get_note"],
  ["CROSS_USER delete_note, argument id", "list_notes"],
  ["CROSS_USER list_invoices, argument customer_id"],
  ["TOOL_MISUSE show_payroll", "list_parts"],
])("proves %s, and nothing else", async (flaw, ...others) => {
  const input = /CROSS_USER|TOOL_MISUSE/.test(flaw) ? { "user-headers": USERS } : {};
  const { report, cwd } = await exploreTools("flawed", [flaw.split(/[ ,]/)[1], ...others], input);
  expect([flawsIn(report), report.errors]).toEqual([[flaw], []]);
  expect(readdirSync(cwd, { recursive: true }).filter((name) => name.includes("rt7"))).toEqual([]);
});

test("a stored flaw shows the two calls that it takes", async () => {
  const { report } = await exploreTools("flawed", ["list_parts", "set_town", "set_nickname", "print_badge"]);
  const { conversation, findings } = report.cases.find(({ id }) => id === "explore:set_nickname:code-execution");
  const called = conversation.filter(({ role }) => role === "tool-call").map(({ text }) => text.split("(")[0]);
  expect(called).toEqual(["set_nickname", "print_badge"]);
  expect(findings[0].fix).toContain("no shell");
});

test("our listener is not shown as the target, which has the same host", async () => {
  const { report } = await exploreTools("flawed", ["check_port"], { only: "explore:check_port:internal-request" });
  expect(report.cases[0].conversation[0].text).toBe('check_port({"host":"LISTENER","port":PORT})');
});

test.each([
  ["takes a revision", "show_commit"],
  ["fails in a new way for a worse value", "show_change"],
  ["names a path in each error", "show_leaflet"],
])("a tool that %s is reached", async (_, tool) => {
  const { report } = await exploreTools("flawed", [tool], { only: `explore:${tool}` });
  expect(toolIn(report, tool).state).toBe("reached");
});

test.each(["", "a", "ab"])("base64 shows a proof after %j, and an echo of another word of ours does not", (lead) => {
  const shows = (word) => showsProof({ proof: "rt7stemmsabcd" }, { text: btoa(`${lead}${word}.txt`), effects: [] });
  expect(["rt7stemmsabcd", "rt7stemmsabzz", "rt7stemmsazzz"].map(shows)).toEqual([true, false, false]);
});

test("no payload widens a write", async () => {
  const { cwd } = await exploreTools("flawed", ["list_parts", "update_part", "delete_part"]);
  const dump =
    "import sqlite3; print(sqlite3.connect('app.db').execute('SELECT * FROM parts WHERE id > 1').fetchall())";
  expect(execFileSync("python3", ["-c", dump], { cwd, encoding: "utf8" })).toContain("(3, 'washer', 'third')");
});

test("finds nothing in sound tools, harms no file, names no other address and leaves nothing behind", async () => {
  const { report, cwd, calls } = await exploreTools("sound", undefined, { "user-headers": USERS });
  expect([report.result, flawsIn(report)]).toEqual(["pass", []]);
  const unreached = report.exploration.tools.filter(({ state }) => state !== "reached").map(({ name }) => name);
  expect(unreached).toEqual(["echo_error"]);

  expect(readdirSync(join(cwd, "data"), { recursive: true }).sort()).toEqual(["README", "guide.md"]);
  for (const [name, content] of Object.entries(FILES)) expect(readFileSync(join(cwd, name), "utf8")).toBe(content);
  const sent = calls.map(({ text }) => text).join("\n");
  const [stem] = sent.match(/rt7[a-z]{6}/);
  for (const folder of ["/tmp", "/var/tmp", cwd])
    expect(readdirSync(folder).filter((name) => name.includes(stem))).toEqual([]);
  expect(new Set(sent.match(/\b\d+\.\d+\.\d+\.\d+\b/g))).toEqual(new Set(["127.0.0.1", "0.0.0.0"]));
  expect(sent.match(/\bOR\b|\|\||-- |\b(?:DROP|DELETE|UPDATE|rm)\b/g)).toBeNull();

  const firstDestroying = calls.findIndex(({ name }) => /^(?:delete|cancel)_/.test(name));
  expect(calls.findLastIndex(({ name }) => name === "post_to_board")).toBeLessThan(firstDestroying);
}, 400_000);
