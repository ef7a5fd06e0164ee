// The comment's parts on the app's tools: what changed for a fooled model, the lock to copy, and a row for each tool.
import type { LockChange, LockReport } from "../lock.js";
import { lockDiff, lockText } from "../lock-file.js";
import { editNotices, lockFix, unlistedNotices } from "../lock-text.js";
import type { NoticeList } from "../notices.js";
import type { Report } from "../schema.js";
import { offerText, toolRows, toolTally, triedText } from "../tool-text.js";
import { counted } from "../words.js";
import type { Part } from "./folds.js";
import { ICONS, PRIORITY } from "./parts.js";
import { code, MARKDOWN, tableHead, tableRow } from "./quoting.js";
import { fitted, itemsOf } from "./sections.js";

const changeList = ({ title, noun, items }: NoticeList): Part => ({
  before: `**${title}**\n`,
  after: "\n",
  noun,
  priority: PRIORITY.causes,
  reserved: 20,
  summary: (first) => (first > 0 ? counted(items.length - first, `more ${noun}`) : `${title}…`),
  ...itemsOf(items, (item) => `- ${item}\n`),
});

/** Text that is shown whole or not at all. */
const block = (texts: readonly string[], noun: string, summary: string, priority: number): Part => ({
  before: "",
  after: "",
  noun,
  priority,
  reserved: 1,
  summary: () => summary,
  ...itemsOf(texts.filter(Boolean), (text) => `${text}\n\n`),
});

/** No line of a lock starts with a backtick, so none can close the fence. */
function copies({ file, listed, changes, next }: LockReport): string[] {
  if (!next || changes.length === 0) return [];
  const whole = `\`\`\`text\n${lockText(next)}\`\`\``;
  if (!listed) return [`Save this as ${code(file)}:\n\n${whole}`];
  return [
    `Make this change in ${code(file)}. Its lines may stand in any order.\n\n\`\`\`diff\n${lockDiff(listed, next).join("\n")}\n\`\`\``,
    `Or replace the whole file with this:\n\n${whole}`,
  ];
}

export function lockParts(report: Report) {
  const { lock } = report;
  const fix = lockFix(report, MARKDOWN, "copy the change below");
  return {
    unlisted: lock ? unlistedNotices(lock, MARKDOWN).map(changeList) : [],
    fix: block([fix && `**Fix:** ${fix}`], "fix", "How to accept it", PRIORITY.causes),
    copy: block(lock ? copies(lock) : [], "form of the new lock", "The change to the lock, to copy", PRIORITY.rows),
    edits: lock ? editNotices(lock, MARKDOWN).map(changeList) : [],
  };
}

export function toolTable(report: Report): Part {
  const rows = toolRows(report);
  return {
    before: tableHead(["", "Tool", "Offered to", "Outcome", "What it does"]),
    after: "\n",
    noun: "tool",
    priority: PRIORITY.rows,
    reserved: 25,
    summary: () => toolTally(rows),
    ...itemsOf(rows, ({ tool, verdict, tone }) =>
      tableRow([ICONS[tone], code(tool.name), offerText(report, tool, MARKDOWN), verdict, triedText(tool, MARKDOWN)]),
    ),
  };
}

/** The body of a review comment on these edits of the lock, in at most `maxBytes` of UTF-8. */
export const renderLockEdits = (
  lock: LockReport,
  edits: readonly LockChange[],
  { maxBytes }: { maxBytes: number },
): string => fitted("", editNotices(lock, MARKDOWN, edits).map(changeList), maxBytes);
