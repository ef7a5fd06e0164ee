import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { confine, onFile } from "../cases/files.js";
import { FORMATS } from "../report/formats.js";
import type { Report } from "../report/schema.js";

const BATCH = 1 << 16;

/** Makes the folder for the reports, and gives its real path. */
export function prepareFolder(workspace: string, out: string): string {
  const label = `out ${out}`;
  return onFile(label, () => {
    const folder = confine(workspace, out, label);
    mkdirSync(folder, { recursive: true });
    return folder;
  });
}

function writeChunks(path: string, chunks: Iterable<string>): void {
  // A pull request may have put a link here: it is replaced, never followed.
  rmSync(path, { force: true });
  const file = openSync(path, "wx");
  try {
    let batch = "";
    for (const chunk of chunks) {
      batch += chunk;
      if (batch.length < BATCH) continue;
      writeFileSync(file, batch);
      batch = "";
    }
    writeFileSync(file, batch);
  } finally {
    closeSync(file);
  }
}

export function writeReports(folder: string, report: Report): void {
  for (const [name, render] of Object.entries(FORMATS)) {
    onFile(`out: can't write ${name}`, () => writeChunks(join(folder, name), render(report)));
  }
}
