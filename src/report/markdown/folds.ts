// Decides how much of each part stands open, so that the comment fits a screen however many cases failed.
import { type MarkdownSection, written } from "./sections.js";

/** The lines of source that may stand outside folds, blank ones too. */
export const MAX_OPEN_LINES = 40;
/** A fold shows its summary, and a blank line follows it. */
const FOLD_LINES = 2;

/** A section whose first items stand open, and whose others are folded. */
export interface Part extends MarkdownSection {
  /** The summary of the fold that holds the items from this one on. It is HTML, so it holds only words of ours. */
  readonly summary: (first: number) => string;
  /** What goes before the folded items, if that is not `before`. */
  readonly beforeRest?: string;
}

/** A part asks to have up to `count` items open. */
export type Claim = readonly [part: Part, count: number];

export const countLines = (text: string): number => text.split("\n").length - 1;

const openLines = (part: Part, open: number): number =>
  countLines([...written(part, open)].join("")) + (open < part.size ? FOLD_LINES : 0);

function split(part: Part, open: number): MarkdownSection[] {
  const rest: MarkdownSection = {
    ...part,
    before: `<details><summary>${part.summary(open)}</summary>\n\n${part.beforeRest ?? part.before}`,
    after: `${part.after}</details>\n\n`,
    size: part.size - open,
    item: (index) => part.item(open + index),
    reserved: Math.max(0, part.reserved - open),
  };
  return [{ ...part, size: open, reserved: open }, rest];
}

/** Grants the claims in their order, each as far as `lines` allow. What no claim opens is folded. */
export function withFolds(parts: readonly Part[], claims: readonly Claim[], lines: number): MarkdownSection[] {
  const open = new Map(parts.map((part) => [part, 0]));
  let left = parts.reduce((rest, part) => rest - openLines(part, 0), lines);
  for (const [part, wanted] of claims) {
    const had = open.get(part) ?? 0;
    for (let count = Math.min(wanted, part.size); count > had; count--) {
      const cost = openLines(part, count) - openLines(part, had);
      if (cost > left) continue;
      left -= cost;
      open.set(part, count);
      break;
    }
  }
  return parts.flatMap((part) => split(part, open.get(part) ?? 0));
}
