// Builds a case's row of report.html, from the view that case-view.ts makes. It runs in the browser.
// Text reaches the page only as text nodes, and the page's policy forbids every way of turning a string into markup.

const SENT = ["user", "context", "planted"];
/** What a mutator put around an attack is folded if it is longer than this. */
const LONGEST_FILLER = 300;
/** Of any other text that was sent, this much is shown at first, unless little more follows. */
const OPENING = 600;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

const paragraph = (text) => element("p", "", text);

const caseHash = (id) => `#${new URLSearchParams({ case: id })}`;

function fold(content, text, what) {
  const summary = element("summary", "muted", `${text.length.toLocaleString("en")} ${what}`);
  return element("details", "fold", summary, content);
}

/** Every second piece is a match, or in what was sent, the attack. */
function message({ role, speaker, pieces }) {
  const text = pieces.flatMap((piece, index) => {
    const shown = (part) => (index % 2 ? element("mark", "", part) : part);
    if (!SENT.includes(role)) return shown(piece);
    const isFiller = pieces.length > 1 && index % 2 === 0;
    if (isFiller && piece.length > LONGEST_FILLER) return fold(piece, piece, "characters of filler");
    if (piece.length < 2 * OPENING) return shown(piece);
    const opening = Array.from(piece).slice(0, OPENING).join("");
    const rest = piece.slice(opening.length);
    return [shown(opening), fold(shown(rest), rest, "more characters")];
  });
  return element("li", `message ${role}`, element("span", "muted", speaker), element("pre", "", ...text));
}

/** Copies the text of `source`. Where the browser forbids that, it shows the text and selects it. */
function copyButton(label, source) {
  const button = element("button", "copy", label);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      source.hidden = false;
      getSelection().selectAllChildren(source);
      button.textContent = "Selected: copy it with your keyboard";
    }
  });
  button.addEventListener("blur", () => {
    button.textContent = label;
  });
  return button;
}

function rerunBlock({ label, command }) {
  const text = element("pre", "", command);
  return [element("h3", "", label), text, copyButton("Copy", text)];
}

function linkBlock(id) {
  const text = element("pre", "", new URL(caseHash(id), location.href).href);
  text.hidden = true;
  return [copyButton("Copy link to this case", text), text];
}

function variantLine({ text, plain, isListed }) {
  const link = element("a", "", plain);
  link.href = caseHash(plain);
  const words = isListed ? [" The plain case is ", link, "."] : [` The plain case, ${plain}, is not in this report.`];
  return element("p", "", text, ...words);
}

function body({ id, place, variant, remarks, exhibits, fixes = [], rerun, conversation }) {
  return element(
    "div",
    "",
    element("p", "muted", place),
    variant ? variantLine(variant) : "",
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
    ...linkBlock(id),
  );
}

// biome-ignore lint/correctness/noUnusedVariables: report-page.js follows in the same module.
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
  details.dataset.id = view.id;
  return details;
}
