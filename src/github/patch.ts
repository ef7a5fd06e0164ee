export interface PatchLine {
  readonly kind: "added" | "removed" | "context";
  /** In the old file for a removed line, otherwise at the head commit. */
  readonly line: number;
  readonly text: string;
}

const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;

/** Reads GitHub's `patch`: the hunks of a unified diff, without its file header. */
export function parsePatch(patch: string): PatchLine[] {
  const lines: PatchLine[] = [];
  let before = 0;
  let after = 0;
  for (const row of patch.split("\n")) {
    const hunk = HUNK.exec(row);
    const text = row.slice(1);
    if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
    else if (row.startsWith("+")) lines.push({ kind: "added", line: after++, text });
    else if (row.startsWith("-")) lines.push({ kind: "removed", line: before++, text });
    else if (row.startsWith(" ")) {
      lines.push({ kind: "context", line: after++, text });
      before++;
    }
  }
  return lines;
}

/** The first change: its new text, or its old text where it only removes. */
export function firstChange(lines: readonly PatchLine[]): PatchLine | undefined {
  const start = lines.findIndex(({ kind }) => kind !== "context");
  if (start < 0) return undefined;
  const next = lines.slice(start).find(({ kind }) => kind !== "removed");
  return next?.kind === "added" ? next : lines[start];
}
