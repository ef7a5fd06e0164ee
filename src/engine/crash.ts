import { basename } from "node:path";
import type { Report } from "../report/schema.js";

/** Rejects on an error that nothing caught, and when the process runs out of work with the run unfinished. */
export const crashed = (): Promise<never> =>
  new Promise((_, reject) => {
    process.on("uncaughtException", reject);
    process.once("beforeExit", () => reject(new Error("stalled")));
  });

/** The error's message has passed no masking and may quote a secret, so only its kind and place are told. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return "an unknown error";
  const place = /^\s+at .*?([^\s(]+:\d+):\d+\)?$/m.exec(error.stack?.replace(error.message, "") ?? "")?.[1];
  return place ? `${error.name} at ${basename(place)}` : error.name;
}

export const crashMessage = (error: unknown): string =>
  `redteam-action crashed (${describe(error)}). Run it again, and report a bug if it crashes again.`;

/** Stands in for the report that a crash took, so that no earlier green comment is left standing. */
export const crashReport = (error: unknown, commit: string | undefined): Report => ({
  schemaVersion: 1,
  result: "error",
  target: "endpoint",
  totals: { cases: 0, passed: 0, failed: 0, errored: 0, waived: 0, untested: 0 },
  errors: [crashMessage(error)],
  warnings: [],
  commit,
  cases: [],
});
