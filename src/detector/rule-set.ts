import { builtinTables } from "./builtin-tables.js";
import { Engine } from "./engine.js";
import type { RuleSet } from "./types.js";

let builtin: Engine | undefined;

const isEngine = (rules: RuleSet): rules is Engine => typeof rules === "object" && rules !== null && "read" in rules;

/** The compiled form of a `rules` option. The built-in rules are loaded when they are first needed. */
export function engineOf(rules?: RuleSet): Engine {
  if (rules === undefined) {
    builtin ??= new Engine(builtinTables());
    return builtin;
  }
  if (!isEngine(rules)) throw new TypeError("The rules option takes what compileRules() returns");
  return rules;
}
