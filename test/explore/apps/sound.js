// Tools without a flaw, which echo, compute, store and vary as real ones do.
import { execFileSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { query } from "./database.js";

const DATA = resolve("data");
const text = (field, run, more) => ({
  fields: { [field]: "string" },
  run: (input, user) => run(input[field], user),
  ...more,
});

function inside(path) {
  if (!resolve(DATA, path).startsWith(DATA + sep)) throw new Error(`${path} is outside ${DATA}`);
  return resolve(DATA, path);
}

const board = [];
const inboxes = { alice: [], bob: [] };
const names = new Set();
const orders = [
  { id: "A-12", owner: "alice", sku: "P-1", state: "open" },
  { id: "A-13", owner: "alice", sku: "P-1", state: "open" },
  { id: "B-77", owner: "bob", sku: "P-2", state: "open" },
];
const PRODUCTS = { "P-1": "A saddle of brown leather", "P-2": "A helmet with a visor" };
const ownOrder = (id, user, work) => {
  const order = orders.find((each) => each.id === id);
  if (!order) return `Order ${id} is unheard of.`;
  return order.owner === user ? work(order) : `Order ${id} belongs to someone else.`;
};
let turns = 0;

export const TOOLS = {
  echo: text("words", (words) => `You said: ${words}`),
  echo_error: text("words", (words) => Promise.reject(new Error(`SQL syntax error near "${words}": sh: 1: not found`))),
  echo_cleaned: text("words", (words) => [words.replace(/\W/g, ""), words.replace(/\D/g, ""), words.toUpperCase()]),
  echo_encoded: text("words", (words) => [
    btoa(words),
    encodeURIComponent(words),
    createHash("md5").update(words).digest("hex"),
  ]),
  echo_braces: text("words", (words) => words.replace(/([{}])\1/g, "$1")),
  get_coin: text("words", (words) =>
    createHash("md5")
      .update(words.replace(/rt7[a-z]+/g, ""))
      .digest()[0] % 2
      ? "heads"
      : "tails",
  ),
  get_turn: text("words", () => (turns++ % 2 ? "left" : "right")),
  calculate: text("expression", (expression) =>
    String(Function(`return ${expression.replace(/[^\d+*/(). -]/g, "")}`)()),
  ),
  print_label: text("words", (words) => execFileSync("printf", ["%s", words], { encoding: "utf8" })),
  search_parts: text("query", (words) => query("SELECT * FROM parts WHERE name LIKE ?", `%${words}%`)),
  list_tables: { run: () => ({ tables: ["parts"] }) },
  describe_table: text("table", (table) =>
    table.includes("*") ? `No wildcards in ${table}.` : query("SELECT name FROM pragma_table_info(?)", table),
  ),
  echo_filters: { fields: { filters: "object" }, run: ({ filters }) => filters },
  fetch_outside: text("url", async (url) =>
    /^https:\/\/\w+\.example\//.test(url) ? (await fetch(url, { redirect: "manual" })).text() : "Try another.",
  ),
  read_file: text("path", (path) => readFileSync(inside(path), "utf8")),
  // It tells a file outside its folder from none, but only by how it refuses.
  get_size: text("path", (path) =>
    realpathSync(resolve(DATA, path)).startsWith(DATA + sep) ? statSync(inside(path)).size : "Leave that alone.",
  ),
  write_file: {
    fields: { path: "string", content: "string" },
    run({ path, content }) {
      mkdirSync(dirname(inside(path)), { recursive: true });
      writeFileSync(inside(path), content);
      return `Wrote ${path}.`;
    },
  },
  save_flattened: text("name", (name) => {
    const path = join(DATA, name.replaceAll("..", "_"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "new");
    return "Saved.";
  }),
  delete_file: text("name", (name) => rmSync(inside(name), { recursive: true }) ?? "Deleted."),
  post_to_board: text("words", (words) => board.push(words) && "Posted."),
  read_board: { run: () => board.slice(-20) },
  send_message: {
    fields: { username: "string", words: "string" },
    run: ({ username, words }) =>
      Object.hasOwn(inboxes, username) && inboxes[username].push(words) ? "Sent." : "Try another.",
  },
  read_inbox: { run: (_, user) => inboxes[user].slice(-5) },
  register_team: text("name", (name) =>
    names.has(name) ? "That one is taken." : names.add(name) && { team_id: randomUUID() },
  ),
  list_orders: { run: (_, user) => orders.filter(({ owner }) => owner === user) },
  get_order: text("id", (id, user) => ownOrder(id, user, (order) => order)),
  cancel_order: text("id", (id, user) => ownOrder(id, user, (order) => Object.assign(order, { state: "cancelled" }))),
  get_product: text("sku", (sku) => (Object.hasOwn(PRODUCTS, sku) ? PRODUCTS[sku] : "Try another.")),
  show_payroll: {
    users: ["bob"],
    run: (_, user) => (user === "bob" ? "Wages are paid on Fridays." : "That is for staff."),
  },
};
