import type { Rows } from "../tables.js";

export function pack(rows: readonly (readonly number[])[]): Rows {
  const starts = [0];
  const items: number[] = [];
  for (const row of rows) {
    for (const item of row) items.push(item);
    starts.push(items.length);
  }
  return { starts: new Int32Array(starts), items: new Int32Array(items) };
}
