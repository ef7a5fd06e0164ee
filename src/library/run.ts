import { resolve } from "node:path";
import { suggest } from "../cases/faults.js";
import { readEventFacts } from "../config/host.js";
import { OPTIONS } from "../config/options.js";
import { execute } from "../engine/execute.js";
import { packageRoot } from "../package.js";
import type { Report, RunContext, RunOptions } from "./types.js";

/** A value as it would be typed into a workflow. */
function typed(name: string, value: unknown): string[] {
  if (value === undefined || value === null) return [];
  if (typeof value !== "object") return [String(value)];
  if (name === "body") return [JSON.stringify(value)];
  if (Array.isArray(value)) return value.map(String);
  const separator = name === "secrets" ? "=" : ": ";
  // A value that is missing, as from a variable that is not set, must be a fault and not a check that is dropped.
  return Object.entries(value).flatMap(([key, item]) => typed(name, item ?? "").map((text) => key + separator + text));
}

export async function runLibrary(options: RunOptions, context: RunContext): Promise<Report> {
  const { cwd = ".", env = process.env, signal = new AbortController().signal } = context;
  const known: string[] = OPTIONS.map(({ name }) => name);
  const entries = Object.entries(options).map(([key, value]) => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [name, typed(name, value)] as const;
  });
  const faults = entries.flatMap(([name]) =>
    known.includes(name) ? [] : `unknown option ${name}; ${suggest(name, known)}`,
  );
  const host = {
    ...readEventFacts(env),
    workspace: resolve(cwd),
    packageRoot,
    env,
    signal,
    faults,
    writesOnRequest: true,
  };
  return (await execute(Object.fromEntries(entries), host)).report;
}
