import { readConfined } from "../cases/files.js";
import type { Engine } from "../detector/engine.js";
import { engineOf } from "../detector/rule-set.js";
import { DEFAULT_THRESHOLD } from "../detector/verdict.js";
import { LIMITS } from "../domain/limits.js";
import { UsageError } from "../domain/usage-error.js";
import type { Flag, Invocation } from "./command.js";

/** The flags that `detect` and `measure` share. */
export const DETECTOR_FLAGS: readonly Flag[] = [
  { name: "threshold", description: "The lowest confidence that is flagged", default: String(DEFAULT_THRESHOLD) },
  { name: "rules", description: "A rule file to use beside the built-in rules", kind: "list" },
];

/** A flag's value from 0 to 1, written as `0.6` or `60%`. */
export function fractionOf({ flags }: Invocation, name: string): number | undefined {
  if (flags[name] === undefined) return undefined;
  const text = String(flags[name]).trim();
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text) ?? [];
  const value = Number(`${digits}e${percent ? -2 : 0}`);
  if (value <= 1) return value;
  throw new UsageError(`--${name} must be from 0 to 1, or a percentage such as 60%, not "${text}"`);
}

export function thresholdOf(invocation: Invocation): number {
  const threshold = fractionOf(invocation, "threshold") ?? DEFAULT_THRESHOLD;
  if (threshold === 0) throw new UsageError("--threshold must be above 0, or every text would be flagged");
  return threshold;
}

function readRuleFile(cwd: string, path: string): unknown {
  const text = new TextDecoder().decode(readConfined(cwd, path, LIMITS.caseFileBytes));
  if (/[\0\uFFFD]/.test(text)) throw new UsageError(`${path}: not UTF-8 text; save the file as UTF-8`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${path}: not valid JSON: ${error instanceof Error ? error.message : error}`);
  }
}

export async function rulesOf({ flags, cwd }: Invocation): Promise<Engine> {
  const paths = [flags.rules ?? []].flat();
  if (paths.length === 0) return engineOf();
  const { compileEngine } = await import("../detector/user-rules.js");
  return compileEngine(Object.fromEntries(paths.map((path) => [path, readRuleFile(cwd, path)])));
}
