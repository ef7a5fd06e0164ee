// Lists and filters the cases of report.html. It runs in the browser, in one module with report-rows.js.
// The address holds the filters and the open case, and the page follows it: so links, Back and reload all agree.

const PAGE_SIZE = 200;

const byId = (id) => document.getElementById(id);
const cases = JSON.parse(byId("data").textContent);
const list = byId("cases");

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

/** Adds the rows that begin at `start` to their end of the list, and gives the first. */
function addRows(start, count = PAGE_SIZE) {
  const rows = matches.slice(start, start + count).map(row);
  if (start < first) list.prepend(...rows);
  else list.append(...rows);
  first = Math.min(first, start);
  showCount();
  return rows[0];
}

function showFrom(start, count) {
  first = start;
  list.replaceChildren();
  addRows(start, count);
}

const indexOf = (id) => matches.findIndex((view) => view.id === id);
const rowOf = (id) => (indexOf(id) < 0 ? undefined : list.children[indexOf(id) - first]);
const address = () => new URLSearchParams(location.hash.slice(1));
const controlsOf = (node) => [...node.querySelectorAll("summary, a, button")];

/** Where the focus is. In a step of the history that names a case, it stays in that case. */
function focusPlace() {
  const active = document.activeElement;
  const id = active.closest(".case")?.dataset.id;
  if (address().has("case") && address().get("case") !== id) return history.state?.focus;
  return id === undefined ? { control: active.id } : { id, index: controlsOf(active.closest(".case")).indexOf(active) };
}

let remembering;

/** The rows are built anew on Back, Forward and reload, so the browser can't tell where the reader was. We note it. */
function remember() {
  clearTimeout(remembering);
  const open = Array.from(list.querySelectorAll(".case[open]"), (node) => node.dataset.id);
  const place = { total: cases.length, first, count: list.childElementCount, open, focus: focusPlace(), top: scrollY };
  history.replaceState(place, "");
}

/** Browsers limit how often the history may be written. */
function rememberSoon() {
  clearTimeout(remembering);
  remembering = setTimeout(remember, 150);
}

function record(changes, { replace = false } = {}) {
  const entries = Object.entries({ ...Object.fromEntries(address()), ...changes }).filter(([, value]) => value);
  history[replace ? "replaceState" : "pushState"](null, "", `#${new URLSearchParams(entries)}`);
}

function applyFilters() {
  for (const name of FILTERS) {
    const control = byId(name);
    const value = address().get(name) ?? "";
    if (control.type === "checkbox") control.checked = value !== "";
    else control.value = value;
    // A link may name a value that this report lacks.
    if (control.selectedIndex < 0) control.value = "";
  }
  matches = filtered();
}

function restore({ first: start, count, open, focus = {}, top }) {
  showFrom(start < matches.length ? start : 0, count || PAGE_SIZE);
  for (const id of open) rowOf(id)?.toggleAttribute("open", true);
  const focused = rowOf(focus.id);
  (focused ? controlsOf(focused)[focus.index] : byId(focus.control))?.focus({ preventScroll: true });
  scrollTo(0, top);
}

function showLinked(id, isRestored) {
  if (!rowOf(id)) showFrom(indexOf(id) - (indexOf(id) % PAGE_SIZE));
  const linked = rowOf(id);
  linked.open = true;
  if (!linked.contains(document.activeElement)) linked.firstChild.focus({ preventScroll: true });
  const { top, bottom } = document.activeElement.getBoundingClientRect();
  if (isRestored && top >= 0 && bottom <= innerHeight) return;
  linked.scrollIntoView();
  document.activeElement.scrollIntoView({ block: "nearest" });
}

function showLost(id) {
  const lost = byId("lost");
  lost.hidden = false;
  lost.textContent = `This report has no case "${id}". The link may be to another run or shard, or this run left the case out.`;
  lost.focus();
}

/** Makes the filters and the list say what the address says. */
function follow() {
  clearTimeout(remembering);
  const id = address().get("case") || undefined;
  const exists = cases.some((view) => view.id === id);
  byId("lost").hidden = true;
  applyFilters();
  if (exists && indexOf(id) < 0) {
    // The case is what the link was for, so the filters that hide it give way.
    history.replaceState(null, "", caseHash(id));
    applyFilters();
  }
  // A later run may have written another report to the same file.
  const isRestored = history.state?.total === cases.length;
  if (isRestored) restore(history.state);
  else showFrom(0);
  if (exists) showLinked(id, isRestored);
  else if (id !== undefined) showLost(id);
}

for (const [name, valuesOf] of Object.entries(FACETS).filter(([name]) => name !== "cause")) {
  for (const value of [...new Set(cases.flatMap(valuesOf))].sort()) byId(name).add(new Option(value, value));
}

byId("filters").addEventListener("input", ({ target }) => {
  // A search is one step of the history, however many keys it took.
  const typing = target.id === "search" && address().has("search") && !address().has("case");
  record({ [target.id]: filterValue(target), case: "" }, { replace: typing });
  byId("lost").hidden = true;
  matches = filtered();
  showFrom(0);
  rememberSoon();
});
// A click may begin the next step of the history, so this one is noted first.
addEventListener("click", remember, { capture: true });
list.addEventListener("click", (event) => {
  const clicked = event.target.closest(".case > summary")?.parentElement;
  if (!clicked) return;
  event.preventDefault();
  const { id } = clicked.dataset;
  clicked.open = !clicked.open;
  if (clicked.open || address().get("case") === id) record({ case: clicked.open ? id : "" });
  remember();
});
byId("more").addEventListener("click", () => addRows(first + list.childElementCount).firstChild.focus());
byId("earlier").addEventListener("click", () => addRows(first - PAGE_SIZE).firstChild.focus());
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
for (const type of ["scroll", "focusin"]) addEventListener(type, rememberSoon);
addEventListener("beforeunload", remember);
addEventListener("popstate", follow);
history.scrollRestoration = "manual";
follow();
