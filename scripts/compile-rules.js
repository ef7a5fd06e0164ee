// Compiles the detector's built-in rules while the bundle is built, so that no run has to.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** JSON is parsed faster than the same data as source text. A rule's examples are for the tests alone. */
const parsed = (value) =>
  `JSON.parse(${JSON.stringify(JSON.stringify(value, (key, field) => (key === "examples" && Array.isArray(field.match) ? undefined : field)))})`;

function sourceOf(value) {
  if (value instanceof Int32Array) return `new Int32Array(${parsed([...value])})`;
  if (value.constructor !== Object) return parsed(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${sourceOf(field)}`);
  return `{ ${fields.join(", ")} }`;
}

/** Replaces a module in tsc's output, which exports one function, with one that holds that function's result. */
async function precompute(file, name) {
  const path = resolve("build/src/detector", file);
  const result = (await import(pathToFileURL(path)))[name]();
  writeFileSync(path, `export const ${name} = () => (${sourceOf(result)});\n`);
}

export async function compileBuiltinRules() {
  await precompute("builtin-tables.js", "builtinTables");
  await precompute("builtin-files.js", "builtinFiles");
}
