import { counted } from "../words.js";

/** A part of a document whose last items can be left out. One with no items shown is left out whole. */
export interface MarkdownSection {
  readonly before: string;
  readonly after: string;
  readonly size: number;
  /** Items are rendered on demand: a comment has room for few of 100,000. */
  readonly item: (index: number) => string;
  /** What one item is, to count those that are left out. */
  readonly noun: string;
  /** Sections with a lower number get their room first. */
  readonly priority: number;
  /** So many items get room before any section is filled, so that a long one can't crowd this one out. */
  readonly reserved: number;
}

export const itemsOf = <T>(items: readonly T[], render: (item: T, index: number) => string) => ({
  size: items.length,
  item: (index: number): string => {
    const item = items[index];
    return item === undefined ? "" : render(item, index);
  },
});

export function* written(section: MarkdownSection, count = section.size): Generator<string> {
  if (count === 0) return;
  yield section.before;
  for (let index = 0; index < count; index++) yield section.item(index);
  yield section.after;
}

const bytes = (text: string): number => Buffer.byteLength(text);

/** How many items of each section there is room for. */
function allot(sections: readonly MarkdownSection[], room: number): Map<MarkdownSection, number> {
  const counts = new Map<MarkdownSection, number>();
  let left = room;
  const grow = (section: MarkdownSection, target: number): boolean => {
    for (let count = counts.get(section) ?? 0; count < Math.min(target, section.size); count++) {
      const cost = bytes(section.item(count)) + (count === 0 ? bytes(section.before + section.after) : 0);
      if (cost > left) return false;
      left -= cost;
      counts.set(section, count + 1);
    }
    return true;
  };
  const byPriority = sections.toSorted((a, b) => a.priority - b.priority);
  for (const section of byPriority) grow(section, Math.min(1, section.reserved));
  for (const section of byPriority) grow(section, section.reserved);
  for (const section of byPriority) if (!grow(section, section.size)) break;
  return counts;
}

function omissions(sections: readonly MarkdownSection[], counts: ReadonlyMap<MarkdownSection, number>): string {
  const missing = new Map<string, number>();
  for (const section of sections) {
    const count = section.size - (counts.get(section) ?? 0);
    if (count > 0) missing.set(section.noun, count + (missing.get(section.noun) ?? 0));
  }
  if (missing.size === 0) return "";
  const list = Array.from(missing, ([noun, count]) => counted(count, noun)).join(", ");
  return `_Left out to fit: ${list}. The run's \`report.md\` has them all._\n`;
}

/** `head`, as much of the sections as `maxBytes` of UTF-8 allow, and a line on what was left out. */
export function fitted(head: string, sections: readonly MarkdownSection[], maxBytes: number): string {
  const room = maxBytes - bytes(head);
  let counts = allot(sections, room);
  // The note is at its longest when it lists everything.
  if (omissions(sections, counts)) counts = allot(sections, room - bytes(omissions(sections, new Map())));
  const body = sections.flatMap((section) => [...written(section, counts.get(section) ?? 0)]);
  return wholeLines(head + body.join("") + omissions(sections, counts), maxBytes);
}

/** For a limit that not even the head meets. Half a line could leave a code span open. */
function wholeLines(text: string, maxBytes: number): string {
  if (bytes(text) <= maxBytes) return text;
  const start = Buffer.from(text).subarray(0, Math.max(0, maxBytes));
  return start.subarray(0, start.lastIndexOf("\n") + 1).toString();
}
