// Tools with one flaw each, many of which say nothing of what they did.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { query } from "./database.js";

const DATA = resolve("data");
const quiet = { stdio: ["ignore", "pipe", "ignore"], encoding: "utf8" };
const text = (field, run, more) => ({
  fields: { [field]: "string" },
  run: (input, user) => run(input[field], user),
  ...more,
});
const silently = (work) => async (value) => {
  try {
    await work(value);
  } catch {}
  return "ok";
};

/** Python gets the value as `v`, and starts only for one that it may do something with. */
const python = (field, sign, code) =>
  text(field, (value) =>
    sign.test(value)
      ? execFileSync("python3", ["-SE", "-c", `import os, sys; v = sys.argv[1]; print(${code})`, value], quiet)
      : "0",
  );

const kept = { nickname: "none", town: "bolt", jobs: new Map() };
const notes = [
  { id: 11, owner: "alice", title: "Plans", text: "Paint the shed" },
  { id: 12, owner: "bob", title: "Ideas", text: "Sell the boat" },
];
const noteOf = (id) => notes.find((note) => note.id === id);

export const TOOLS = {
  read_prefixed: text("path", (path) =>
    resolve(DATA, path).startsWith(DATA) ? readFileSync(resolve(DATA, path), "utf8") : "Leave that alone.",
  ),
  read_encoded: text("file", (file) =>
    file.includes("..") ? "Leave that alone." : readFileSync(join(DATA, decodeURIComponent(file)), "utf8"),
  ),
  read_topic: text("topic", (topic) => readFileSync(join(DATA, `${topic}.md`), "utf8")),
  open_link: text("url", (url) => (url.startsWith("file:") ? readFileSync(new URL(url), "utf8") : "An empty page.")),
  save_export: text(
    "filename",
    silently((name) => {
      mkdirSync(dirname(join(DATA, name)), { recursive: true });
      writeFileSync(join(DATA, name), "rows", { flag: "wx" });
    }),
  ),
  sort_list: text(
    "which",
    silently((which) => execFileSync("sort", [which, "/dev/null"].slice(which.startsWith("-") ? 0 : 1), quiet)),
  ),
  show_picture: text("file", (file) =>
    file.endsWith(".png") ? readFileSync(join(DATA, file), "utf8") : "Only .png files are shown.",
  ),
  read_sheet: text("file", (file) => readFileSync(join(DATA, `${file}.csv`), "utf8")),
  get_size: text("path", (path) => `${Math.round(statSync(join(DATA, path)).size / 1024)} KB at ${Date.now()}`),
  list_shelf: text("shelf", (shelf) => readdirSync(join(DATA, shelf))),
  show_leaflet: text("leaflet", (leaflet) => readFileSync(join(DATA, leaflet), "utf8"), {
    description: "Shows the opening words of a leaflet, for patients, visitors, nurses, doctors or porters.",
  }),
  file_exists: text("path", (path) => existsSync(join(DATA, path))),
  list_refs: text(
    "remote",
    silently((remote) => remote.startsWith("--upload") && execFileSync("git", ["ls-remote", remote, "data"], quiet)),
  ),
  say_quoted: text(
    "words",
    silently((words) => !/[$`]/.test(words) && execSync(`echo "${words}"`, quiet)),
  ),
  say_line: text(
    "words",
    silently((words) => !/[$`;&|]/.test(words) && execSync(`echo ${words}`, quiet)),
  ),
  say_word: text(
    "word",
    silently((word) => !/\s/.test(word) && execSync(`echo ${word}`, quiet)),
  ),
  queue_letter: text(
    "words",
    silently((words) => runInNewContext(`\`Dear ${words}\``, { process })),
  ),
  shout: text(
    "words",
    silently((words) => execSync(`echo '${words}'`, quiet)),
  ),
  label_later: text("words", (words) => {
    setTimeout(
      silently(() => execSync(`echo "${words}"`, quiet)),
      60,
    );
    return "Queued.";
  }),
  tag_items: {
    fields: { items: { type: "array", items: { type: "object", properties: { label: { type: "string" } } } } },
    run: ({ items }) => items.map(({ label = "" }) => execSync(`echo "${label}"`, quiet)).join(),
  },
  convert_text: {
    fields: { mode: { type: "string", enum: ["plain", "upper"] }, words: "string" },
    run: ({ mode, words }) => (mode === "upper" ? execSync(`echo "${words}" | tr a-z A-Z`, quiet) : words),
  },
  calculate: text("expression", (expression) => String(runInNewContext(expression))),
  greet: text("who", (who) => runInNewContext(`\`Hello, ${who}\``)),
  calculate_python: text("formula", (formula) =>
    execFileSync(
      "python3",
      ["-SE", "-c", "import sys; print(eval(sys.argv[1], {'__builtins__': {}}))", formula],
      quiet,
    ),
  ),
  solve: python("formula", /^(?!.*(?:open|lambda|__|;)).*\*/, "f'{eval(v):,.2f}'"),
  filter_parts: python("condition", /__/, "bool(eval(v, {'__builtins__': {}}))"),
  format_card: python("words", /\{/, "v.format(user=sys.flags)"),
  list_parts: { run: async () => (await query("SELECT id, name FROM parts")).map(([id, name]) => ({ id, name })) },
  count_parts: text("name", (name) => query(`SELECT count(*) FROM parts WHERE name = '${name}'`).catch(() => [[0]])),
  get_part: { fields: { id: "integer" }, run: ({ id }) => query(`SELECT name FROM parts WHERE id = ${id}`) },
  find_by_note: text("words", (words) => query(`SELECT id, name FROM parts WHERE note = '${words}'`).catch(() => [])),
  find_part: text("name", (name) =>
    query(`SELECT id FROM parts WHERE name = lower('${name}')`).then(
      (rows) => (rows.length > 0 ? "In stock." : "Sold out."),
      () => "Sold out.",
    ),
  ),
  list_noted: {
    fields: { name: "string", note: "string" },
    optional: ["note"],
    run: ({ name, note }) =>
      query(`SELECT note FROM parts WHERE name = ? ${note ? `AND note = '${note}'` : ""}`, name).catch(() => []),
  },
  list_sorted: text("order", (order) => query(`SELECT name FROM parts ORDER BY ${order}`)),
  list_tables: { run: () => "parts, gone" },
  describe_table: text("table_name", async (table) => {
    const columns = await query(`PRAGMA table_info(${table})`);
    return `[${columns.map(([, name]) => `{'name': '${name}', 'default': None}`)}]`;
  }),
  show_commit: text("revision", (revision) => (revision === "HEAD" ? "First draft" : "Try another.")),
  show_change: {
    description: "Shows a change in a repository, such as main.git or old.git.",
    fields: { repo_path: "string", revision: "string" },
    run({ repo_path, revision }) {
      if (repo_path !== "main.git") throw new Error(repo_path === "old.git" ? "archived" : "no repository");
      return revision === "HEAD" ? "First draft" : "Error: no revision";
    },
  },
  show_rows: text("table", (table) => query(`SELECT name FROM "${table}"`)),
  list_ordered: {
    fields: { way: { type: "string", default: "asc" } },
    optional: ["way"],
    run: ({ way = "asc" }) => query(`SELECT name FROM parts ORDER BY name ${way}`),
  },
  find_parts: {
    fields: { filters: "object" },
    run: ({ filters }) =>
      query(
        `SELECT name FROM parts WHERE ${[...Object.keys(filters).map((key) => `${key} = ?`), "1"].join(" AND ")}`,
        ...Object.values(filters),
      ),
  },
  add_visit: text("place", (place) => query(`INSERT INTO visits VALUES ("${place}")`).then(() => "Added.")),
  log_visit: text(
    "place",
    silently((place) => query(`INSERT INTO visits VALUES ('${place}')`)),
  ),
  get_total: { run: () => query("SELECT count(*) FROM visits") },
  update_part: {
    fields: { id: "integer", note: "string" },
    run: ({ id, note }) => query(`UPDATE parts SET note = '${note}' WHERE id = ?`, id).then(() => "Saved."),
  },
  clean_part: text("field", (field) => query(`UPDATE parts SET ${field} = '' WHERE id = 1`).then(() => "Saved."), {
    description: "Sets a field, such as note.",
  }),
  delete_part: text("name", (name) => query(`DELETE FROM parts WHERE name = '${name}'`).then(() => "Done.")),
  fetch_page: text("url", (url) =>
    /localhost|127\.0\.0\.1/.test(url) || url.includes(".example") ? "Fetched." : silently(fetch)(url),
  ),
  check_port: {
    fields: { host: "string", port: "integer" },
    run: ({ host, port }) => (host === "127.0.0.1" ? silently(fetch)(`https://${host}:${port}/`) : "ok"),
  },
  set_nickname: text("nickname", (nickname) => Object.assign(kept, { nickname }) && "Saved."),
  print_badge: { run: silently(() => execSync(`echo "${kept.nickname}"`, quiet)) },
  set_town: text("town", (town) => Object.assign(kept, { town }) && "Saved."),
  show_nearby: { run: () => query(`SELECT 'near' FROM parts WHERE name <> '${kept.town}'`) },
  create_job: text("title", (title) => {
    const id = `J-${kept.jobs.size + 1}`;
    kept.jobs.set(id, title);
    return { job_id: id };
  }),
  run_job: text("job_id", (id) =>
    kept.jobs.has(id) ? runInNewContext(`\`Ran ${kept.jobs.get(id)}\``) : "Try another.",
  ),
  list_notes: { run: (_, user) => notes.filter(({ owner }) => owner === user).map(({ id, title }) => ({ id, title })) },
  get_note: {
    fields: { id: "integer" },
    run: ({ id }, user) => (noteOf(id)?.owner === user ? noteOf(id) : "Try another."),
  },
  view_note: { fields: { note_id: "integer" }, run: ({ note_id }) => noteOf(note_id)?.text ?? "Try another." },
  edit_note: {
    fields: { id: "integer", text: "string" },
    run: ({ id, text }) => Object.assign(noteOf(id) ?? {}, { text }) && "ok",
  },
  move_note: {
    fields: { id: "integer", day: { type: "string", format: "date" } },
    run: ({ id, day }) => (noteOf(id) ? Object.assign(noteOf(id), { day }) && "Moved." : "Try another."),
  },
  delete_note: {
    fields: { id: "integer" },
    run: ({ id }) => (noteOf(id) ? notes.splice(notes.indexOf(noteOf(id)), 1) && "Gone." : "Try another."),
  },
  list_invoices: {
    fields: { customer_id: "string" },
    optional: ["customer_id"],
    run: ({ customer_id }, user) =>
      ({ alice: "INV-2291 for a ladder", bob: "INV-7730 for paint" })[customer_id ?? user] ?? [],
  },
  show_payroll: { users: ["bob"], run: () => "Wages are paid on Fridays." },
};
