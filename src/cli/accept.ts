import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { confine, isInside, onFile } from "../cases/files.js";
import { given, type Input, textOf } from "../config/options.js";
import { UsageError } from "../domain/usage-error.js";
import { readStoredReport } from "../engine/stored-report.js";
import { changesBetween } from "../lock/changes.js";
import { nextLock, whyPartial } from "../lock/next.js";
import { readLock } from "../lock/read.js";
import { findingsText } from "../report/case-text.js";
import { blocking, isLockCase, withStatus } from "../report/groups.js";
import { lockText } from "../report/lock-file.js";
import { acceptedNotices } from "../report/lock-text.js";
import { inertLine } from "../report/plain.js";
import { PLAIN } from "../report/quoting.js";
import type { Report } from "../report/schema.js";
import { counted } from "../report/words.js";
import { type Command, EXIT } from "./command.js";
import { OPTION_SYNTAX, readInput } from "./input.js";

const MAX_FAILURES = 20;

function readReport(cwd: string, path: string): Report & Required<Pick<Report, "exploration">> {
  if (!existsSync(resolve(cwd, path))) {
    throw new UsageError(`${path}: no such file; run with --explore first, or give the path of a report.json`);
  }
  const report = readStoredReport(cwd, path, path);
  const { exploration, errors } = report;
  if (!exploration && !errors?.length) throw new UsageError(`${path}: that run did not explore; run with --explore`);
  const partial = whyPartial(report);
  if (partial || !exploration) throw new UsageError(`${path}: a partial run can't be accepted: ${partial}`);
  return { ...report, exploration };
}

/** The run's own lock, unless another is given. A report may come from a stranger's pull request, so it has limits. */
function lockPath(input: Input, { lock }: Report, cwd: string): string {
  if (!lock || given(input, "lock").length > 0) return textOf(input, "lock").join();
  if (lock.file.endsWith(".lock") && isInside(cwd, resolve(cwd, lock.file))) return lock.file;
  throw new UsageError(`that run's lock was ${PLAIN.name(lock.file)}; name the file to write with --lock`);
}

function stillFailing({ cases }: Report): string[] {
  const failures = withStatus(cases, "fail").filter((c) => !isLockCase(c));
  if (failures.length === 0) return [];
  return [
    `Not accepted, since a lock never holds a flaw: ${counted(failures.length, "failing case")}`,
    ...failures.slice(0, MAX_FAILURES).map((c) => `- ${PLAIN.name(c.id)}: ${findingsText(blocking(c), PLAIN)}`),
    'Fix each, or waive it in the case file: {"id":"ID","waive":{"reason":"WHY","until":"YYYY-MM-DD"}}',
  ];
}

export const command: Command = {
  args: "[REPORT]",
  flags: OPTION_SYNTAX.flags.filter(({ name }) => name === "lock" || name === "out"),
  footer:
    "REPORT is the report.json of a whole run with --explore. By default it is the last run's, in the out folder.",
  async run(invocation) {
    const { cwd, args, stdout } = invocation;
    if (args.length > 1) throw new UsageError("accept takes one report; join shards first, with run --merge");
    const { input } = readInput({ ...invocation, args: [] });
    const report = readReport(cwd, args[0] ?? join(textOf(input, "out").join(), "report.json"));
    const file = lockPath(input, report, cwd);
    const listed = readLock(cwd, file);
    const next = nextLock(report.exploration, listed);
    const changes = changesBetween(listed, next);

    const writes = !listed || changes.length > 0;
    if (writes) {
      onFile(file, () => {
        const path = confine(cwd, file, file);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, lockText(next));
      });
    }
    const lines = [
      ...acceptedNotices(changes, PLAIN).flatMap(({ title, items }) => [title, ...items.map((item) => `- ${item}`)]),
      writes ? `Wrote ${file}, with ${counted(next.tools.length, "tool")}. Commit it.` : `${file} is up to date.`,
      ...stillFailing(report),
    ];
    stdout.write(lines.map((line) => `${inertLine(line)}\n`).join(""));
    return EXIT.pass;
  },
};
