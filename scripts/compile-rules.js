// Compiles the detector's built-in rules while the bundle is built, so that no run has to.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** Replaces the module in tsc's output that compiles the rules with one that holds the compiled tables. */
export async function compileBuiltinRules() {
  const path = resolve("build/src/detector/builtin-tables.js");
  const { builtinTables } = await import(pathToFileURL(path));
  const json = JSON.stringify(builtinTables());
  // One character outside ASCII would make Node keep the whole of a bundled file in two bytes a character.
  const ascii = json.replace(/[^ -~]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
  writeFileSync(path, `export const builtinTables = () => JSON.parse(${JSON.stringify(ascii)});\n`);
}
