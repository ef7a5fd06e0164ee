import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { confine, onFile, resolveLinks } from "../cases/files.js";
import { faultsOf } from "../domain/usage-error.js";
import { FORMATS } from "../report/formats.js";
import type { LockReport } from "../report/lock.js";
import { lockText } from "../report/lock-file.js";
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
  // A pull request may have put a link here, which is never followed.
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

const RESULT_FILE = "report.json";

/** So that no stale green is left if the run is killed. One that can't be removed shows when it can't be written. */
export function clearReports(folder: string): void {
  for (const name of Object.keys(FORMATS)) {
    try {
      rmSync(join(folder, name), { force: true });
    } catch {}
  }
}

const LOCK_COPY = "redteam.lock";

/** The lock that would accept the run. If the real one lies in its place, to write it would accept everything. */
function writeLockCopy(folder: string, { file, next }: LockReport, workspace: string): void {
  const path = join(folder, LOCK_COPY);
  if (resolveLinks(resolve(workspace, file)) === path || folder === resolveLinks(workspace)) return;
  rmSync(path, { force: true });
  if (next) writeChunks(path, [lockText(next)]);
}

function faultsOfWriting(name: string, write: () => void): readonly string[] {
  try {
    onFile(`out: can't write ${name}`, write);
    return [];
  } catch (error) {
    return faultsOf(error);
  }
}

/** Gives the faults of the files that couldn't be written. */
export function writeReports(folder: string, report: Report, workspace: string): string[] {
  const { lock } = report;
  clearReports(folder);
  // Programs read the result from report.json, so it comes last: if it is there, so are the others.
  const formats = Object.entries(FORMATS).sort(([a], [b]) => Number(a === RESULT_FILE) - Number(b === RESULT_FILE));
  return [
    ...(lock ? faultsOfWriting(LOCK_COPY, () => writeLockCopy(folder, lock, workspace)) : []),
    ...formats.flatMap(([name, render]) =>
      faultsOfWriting(name, () => writeChunks(join(folder, name), render(report))),
    ),
  ];
}
