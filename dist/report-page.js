// Lists and filters the cases of report.html. It runs in the browser, on the views that case-view.ts makes.
// Text reaches the page only as text nodes, and the page's policy forbids every way of turning a string into markup.

const PAGE_SIZE = 200;

const byId = (id) => document.getElementById(id);
const cases = JSON.parse(byId("data").textContent);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** Every second piece is a match. */
function message({ role, pieces }) {
  const text = pieces.map((piece, index) => (index % 2 ? element("mark", "", piece) : piece));
  return element("div", "message", element("span", "muted", role), element("pre", "", ...text));
}

function body({ place, remarks = [], exhibits = [], advice = [], rerun, conversation }) {
  const paragraph = (text) => element("p", "", text);
  return element(
    "div",
    "",
    element("p", "muted", place),
    ...remarks.map(paragraph),
    ...exhibits.flatMap(({ title, evidence }) => [
      element("h3", "", title),
      evidence ? element("pre", "", evidence) : "",
    ]),
    ...advice.map(paragraph),
    ...(conversation ? [element("h3", "", "Conversation"), ...conversation.map(message)] : []),
    ...(rerun ? [element("h3", "", rerun.label), element("pre", "", rerun.command)] : []),
  );
}

function row(view) {
  const summary = element(
    "summary",
    "",
    element("span", "status", view.status),
    element("code", "", view.id),
    element("span", "muted", view.attack),
    element("span", "", view.outcome),
    element("span", "muted", view.trials),
  );
  return element("details", `case ${view.status}`, summary, body(view));
}

/** What each drop-down filters by. */
const FACETS = {
  status: (view) => [view.status],
  category: (view) => [view.category],
  signature: (view) => view.signatures,
};

function searchText(view) {
  const { id, attack, outcome, place, remarks = [], conversation = [] } = view;
  const messages = conversation.map(({ pieces }) => pieces.join(""));
  view.searchText ??= [id, attack, outcome, place, ...remarks, ...messages].join("\n").toLowerCase();
  return view.searchText;
}

function filtered() {
  const query = byId("search").value.trim().toLowerCase();
  const chosen = Object.entries(FACETS)
    .map(([name, valuesOf]) => ({ value: byId(name).value, valuesOf }))
    .filter(({ value }) => value);
  return cases.filter(
    (view) =>
      chosen.every(({ value, valuesOf }) => valuesOf(view).includes(value)) &&
      (!query || searchText(view).includes(query)),
  );
}

let matches = [];

/** Adds the next page of rows, and returns them. */
function showMore() {
  const list = byId("cases");
  const rows = matches.slice(list.childElementCount, list.childElementCount + PAGE_SIZE).map(row);
  list.append(...rows);
  const shown = list.childElementCount;
  const hits = `${matches.length.toLocaleString("en")} of ${cases.length.toLocaleString("en")} cases`;
  byId("count").textContent = shown < matches.length ? `${hits}; the first ${shown} are shown` : hits;
  byId("more").hidden = shown === matches.length;
  return rows;
}

function refresh() {
  matches = filtered();
  byId("cases").replaceChildren();
  showMore();
}

for (const [name, valuesOf] of Object.entries(FACETS)) {
  for (const value of [...new Set(cases.flatMap(valuesOf))].sort()) byId(name).add(new Option(value, value));
}
byId("filters").addEventListener("input", refresh);
byId("more").addEventListener("click", () => showMore()[0].firstChild.focus());
refresh();
byId("cases").querySelector(".fail")?.setAttribute("open", "");
