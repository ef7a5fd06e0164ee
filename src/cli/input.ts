import { suggest } from "../cases/faults.js";
import { type Input, OPTIONS, variableOf } from "../config/options.js";
import type { Command, Invocation } from "./command.js";

/** How `run` and `check` are called. */
export const OPTION_SYNTAX: Omit<Command, "run"> = {
  args: "[FILE...]",
  flags: OPTIONS.map(({ name, description, list, default: fallback }) => ({
    name,
    description,
    default: fallback,
    // catch-requests has no default of its own, since it follows explore.
    kind: list ? "list" : fallback === "false" || name === "catch-requests" ? "switch" : undefined,
  })),
  footer:
    "Each flag is also a variable: --fail-on is REDTEAM_FAIL_ON. There, a list takes one item a line.\n" +
    "Prefer variables for the target, keys and secrets: other users can see a command line.",
};

/** Other formats are let through, so that the reader of cases can point to `import`. */
const FILE = /\.(?:jsonl?|csv|tsv|txt|ya?ml)$|^builtin:/i;

/** A stray word may be half of an unquoted key, so it is not shown. */
const STRAY = "an argument is neither a flag's value nor a .jsonl file; put values with spaces in quotes";

/** The options of an invocation: its flags, and for the rest its variables. */
export function readInput({ flags, args: words, faults, env }: Invocation): {
  input: Input;
  faults: readonly string[];
} {
  const args = words.filter((word) => FILE.test(word));
  // Files that follow a flag, as when the shell expands `--merge */report.json`, belong to it.
  const files = flags.merge ? "merge" : "cases";
  const typed = args.length > 0 ? { ...flags, [files]: [flags[files] ?? [], args].flat() } : flags;
  return {
    input: Object.fromEntries(OPTIONS.map(({ name }) => [name, typed[name] ?? env[variableOf(name)]])),
    faults: faults.length === 0 && args.length < words.length ? [STRAY] : faults,
  };
}

/** A mistyped variable would silently drop a check. */
export function variableWarnings(env: Invocation["env"], ownOptions: readonly string[] = []): string[] {
  const known = [...OPTIONS.map(({ name }) => name), ...ownOptions].map(variableOf);
  return Object.keys(env)
    .filter((name) => name.startsWith("REDTEAM_") && !known.includes(name))
    .map((name) => `The variable ${name} is no option, and was ignored; ${suggest(name, known)}`);
}
