// Lists and filters the cases of report.html. It runs in the browser, on the views that case-view.ts makes.
// Text reaches the page only as text nodes, and the page's policy forbids every way of turning a string into markup.
// The address holds the filters and the open case, and the page follows it: so links, Back and reload all agree.

const PAGE_SIZE = 200;

const byId = (id) => document.getElementById(id);
const cases = JSON.parse(byId("data").textContent);
const list = byId("cases");

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

const paragraph = (text) => element("p", "", text);

/** Every second piece is a match. */
function message({ role, speaker, pieces }) {
  const text = pieces.map((piece, index) => (index % 2 ? element("mark", "", piece) : piece));
  return element("li", `message ${role}`, element("span", "muted", speaker), element("pre", "", ...text));
}

function rerunBlock({ label, command }) {
  const text = element("pre", "", command);
  const button = element("button", "copy", "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(text);
      button.textContent = "Selected: copy it with your keyboard";
    }
  });
  return [element("h3", "", label), text, button];
}

function body({ place, remarks, exhibits, fixes = [], rerun, conversation }) {
  return element(
    "div",
    "",
    element("p", "muted", place),
    ...remarks.map(paragraph),
    ...exhibits.flatMap(({ title, text, remark }) => [
      element("h3", "", title),
      text ? element("pre", "", text) : "",
      remark ? paragraph(remark) : "",
    ]),
    ...fixes.map(paragraph),
    ...(conversation
      ? [element("h3", "", "Conversation"), element("ol", "timeline", ...conversation.map(message))]
      : []),
    ...(rerun ? rerunBlock(rerun) : []),
  );
}

function row(view) {
  const badge = view.onlyMutated ? [" ", element("span", "badge", "only when mutated")] : [];
  const summary = element(
    "summary",
    "",
    element("span", "status", view.status),
    element("span", "", element("code", "", view.id), ...badge),
    element("span", "muted", view.attack),
    element("span", "", view.found),
    element("span", "muted", view.outcome),
  );
  const details = element("details", `case ${view.status}`, summary, body(view));
  summary.addEventListener("click", () => {
    if (!details.open) record({ case: view.id });
    else if (address().get("case") === view.id) record({ case: "" });
  });
  return details;
}

/** What each drop-down filters by. */
const FACETS = {
  cause: (view) => view.causes,
  status: (view) => [view.status],
  category: (view) => [view.category],
  signature: (view) => view.signatures,
};
const FILTERS = ["search", "mutated", ...Object.keys(FACETS)];

/** A tick is a filter whose value is "1". */
const filterValue = (control) => (control.type === "checkbox" ? (control.checked ? "1" : "") : control.value);

function searchText(view) {
  const { id, attack, found, outcome, place, remarks, exhibits, conversation = [] } = view;
  const said = [...exhibits.map(({ text }) => text), ...conversation.map(({ pieces }) => pieces.join(""))];
  view.searchText ??= [id, attack, found, outcome, place, ...remarks, ...said].join("\n").toLowerCase();
  return view.searchText;
}

function filtered() {
  const words = byId("search").value.toLowerCase().match(/\S+/g) ?? [];
  const mutatedOnly = byId("mutated").checked;
  const chosen = Object.entries(FACETS)
    .map(([name, valuesOf]) => ({ value: byId(name).value, valuesOf }))
    .filter(({ value }) => value);
  return cases.filter(
    (view) =>
      (!mutatedOnly || view.onlyMutated) &&
      chosen.every(({ value, valuesOf }) => valuesOf(view).includes(value)) &&
      words.every((word) => searchText(view).includes(word)),
  );
}

let matches = [];
/** The list holds the matches from this one on. */
let first = 0;

function showCount() {
  const figure = (count) => count.toLocaleString("en");
  const end = first + list.childElementCount;
  const part = end - first < matches.length ? `; ${figure(first + 1)} to ${figure(end)} are shown` : "";
  byId("count").textContent = `${figure(matches.length)} of ${figure(cases.length)} cases${part}`;
  byId("earlier").hidden = first === 0;
  byId("more").hidden = end === matches.length;
}

/** Adds the page of rows that begins at `start` to its end of the list, and gives its first row. */
function addPage(start) {
  const rows = matches.slice(start, start + PAGE_SIZE).map(row);
  if (start < first) list.prepend(...rows);
  else list.append(...rows);
  first = Math.min(first, start);
  showCount();
  return rows[0];
}

/** Lists the cases that the filters leave, from the page that holds the case `id`. */
function refresh(id) {
  matches = filtered();
  const index = matches.findIndex((view) => view.id === id);
  first = index < 0 ? 0 : index - (index % PAGE_SIZE);
  list.replaceChildren();
  addPage(first);
  return index < 0 ? undefined : list.children[index - first];
}

const address = () => new URLSearchParams(location.hash.slice(1));

function record(changes, { replace = false } = {}) {
  const entries = Object.entries({ ...Object.fromEntries(address()), ...changes }).filter(([, value]) => value);
  history[replace ? "replaceState" : "pushState"](null, "", `#${new URLSearchParams(entries)}`);
}

/** Makes the filters and the list say what the address says. */
function follow() {
  const state = address();
  for (const name of FILTERS) {
    const control = byId(name);
    const value = state.get(name) ?? "";
    if (control.type === "checkbox") control.checked = value !== "";
    else control.value = value;
    // A link may name a value that this report lacks.
    if (control.selectedIndex < 0) control.value = "";
  }
  const linked = refresh(state.get("case"));
  if (!linked) return;
  linked.open = true;
  linked.firstChild.focus({ preventScroll: true });
  linked.scrollIntoView();
}

for (const [name, valuesOf] of Object.entries(FACETS).filter(([name]) => name !== "cause")) {
  for (const value of [...new Set(cases.flatMap(valuesOf))].sort()) byId(name).add(new Option(value, value));
}

byId("filters").addEventListener("input", ({ target }) => {
  // A search is one step of the history, however many keys it took.
  const typing = target.id === "search" && address().has("search") && !address().has("case");
  record({ [target.id]: filterValue(target), case: "" }, { replace: typing });
  refresh();
});
byId("more").addEventListener("click", () => addPage(first + list.childElementCount).firstChild.focus());
byId("earlier").addEventListener("click", () => addPage(first - PAGE_SIZE).firstChild.focus());
for (const link of document.querySelectorAll(".cause a")) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.hash);
    follow();
    byId("list").focus({ preventScroll: true });
    byId("list").scrollIntoView();
  });
}
addEventListener("popstate", follow);
follow();
