import { parseArgs } from "node:util";
import { suggest } from "../cases/faults.js";
import { looksLikeValue } from "../cases/secrets.js";
import type { Flag, Invocation } from "./command.js";

const HELP: Flag = { name: "help", description: "Show this help", kind: "switch" };

/** Reads the words after the command. The faults are ours and not `parseArgs`'s, which quote values. */
export function parseFlags(
  words: readonly string[],
  own: readonly Flag[],
): Pick<Invocation, "flags" | "args" | "faults"> {
  const known = [...own, HELP];
  const types = known.map(({ name, kind }) => [name, { type: kind === "switch" ? "boolean" : "string" }] as const);
  const options = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } } as const;
  const { tokens } = parseArgs({ args: [...words], options, strict: false, tokens: true });

  const flags: Record<string, string | string[]> = {};
  const args: string[] = [];
  const faults: string[] = [];
  let openSwitch: string | undefined;
  for (const token of tokens) {
    const lastSwitch = openSwitch;
    openSwitch = undefined;
    if (token.kind === "positional") {
      if (lastSwitch && /^(?:true|false)$/i.test(token.value)) flags[lastSwitch] = token.value.toLowerCase();
      else args.push(token.value);
    } else if (token.kind === "option") {
      const { name, rawName, value, inlineValue } = token;
      const flag = known.find((each) => each.name === name);
      if (!flag) {
        const names = known.map((each) => `--${each.name}`);
        // As when the space before a key is missing.
        const shown = looksLikeValue(rawName) ? "(not shown, as it may hold a secret)" : rawName;
        faults.push(`unknown flag ${shown}; ${suggest(rawName, names)}`);
      } else if (flag.kind === "switch") {
        flags[name] = value ?? "true";
        if (value === undefined) openSwitch = name;
      } else if (value === undefined || (!inlineValue && /^--[a-z]/.test(value))) {
        faults.push(`${rawName} needs a value`);
      } else {
        flags[name] = flag.kind === "list" ? [flags[name] ?? [], value].flat() : value;
      }
    }
  }
  // The words after a faulty flag may be its value, so only the first fault is sure, and safe to show.
  return { flags, args, faults: faults.slice(0, 1) };
}
