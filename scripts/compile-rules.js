// Compiles the detector's built-in rules while the bundle is built, so that no run has to.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** JSON is parsed faster than the same data as source text. */
function parsed(value) {
  // One character outside ASCII would make Node keep the whole of a bundled file in two bytes a character.
  const ascii = JSON.stringify(value).replace(
    /[^ -~]/g,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `JSON.parse(${JSON.stringify(ascii)})`;
}

function sourceOf(value) {
  if (value instanceof Int32Array) return `new Int32Array(${parsed([...value])})`;
  if (value.constructor !== Object) return parsed(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${sourceOf(field)}`);
  return `{ ${fields.join(", ")} }`;
}

/** Replaces the module in tsc's output that compiles the rules with one that holds the compiled tables. */
export async function compileBuiltinRules() {
  const path = resolve("build/src/detector/builtin-tables.js");
  const { builtinTables } = await import(pathToFileURL(path));
  writeFileSync(path, `export const builtinTables = () => (${sourceOf(builtinTables())});\n`);
}
