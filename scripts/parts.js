// Moves what is large, and only some runs need, out of the bundle into files that are loaded when they are first used.
// They are CommonJS, since the detector and the judge are synchronous. Each part is a module that exports one function.
import { writeFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const compiled = (module) => import(pathToFileURL(resolve("build/src", module)));

async function packLabels() {
  const [{ PACKS }, { readCases }, { label, labelKey }] = await Promise.all(
    ["attacks/packs.js", "cases/load.js", "engine/label.js"].map(compiled),
  );
  const packs = Object.keys(PACKS).map((name) => `builtin:${name}`);
  const { cases, faults } = await readCases(packs, { workspace: resolve(), packageRoot: resolve(), env: {} });
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return Object.fromEntries(cases.map((c) => [labelKey(c), label(c)]));
}

/** A part with `data` holds the result of that function, so that no run has to work it out. */
const PARTS = [
  { file: "regex.cjs", module: "domain/parts/regex.js" },
  { file: "html.cjs", module: "domain/parts/html.js" },
  { file: "markdown.cjs", module: "domain/parts/markdown.js" },
  { file: "rule-tables.cjs", module: "detector/builtin-tables.js", data: (own) => own() },
  { file: "rule-sources.cjs", module: "detector/builtin-files.js", data: (own) => own() },
  { file: "ngrams.cjs", module: "detector/ngrams/stored.js", data: (own) => own() },
  { file: "pack-labels.cjs", module: "engine/pack-labels.js", data: packLabels },
];

/** JSON is parsed faster than the same data as source text. A rule's examples are for the tests alone. */
const parsed = (value) =>
  `JSON.parse(${JSON.stringify(JSON.stringify(value, (key, field) => (key === "examples" && Array.isArray(field.match) ? undefined : field)))})`;

/** Bytes are read faster still, and most tables fit in two bytes a number. */
function unpacked(numbers) {
  const narrow = Int16Array.from(numbers);
  const stored = narrow.every((number, at) => number === numbers[at]) ? narrow : Int32Array.from(numbers);
  const bytes = `new Uint8Array(Buffer.from("${Buffer.from(stored.buffer).toString("base64")}", "base64"))`;
  return `new Int32Array(new ${stored.constructor.name}(${bytes}.buffer))`;
}

function sourceOf(value) {
  if (value instanceof Int32Array) return unpacked(value);
  const isPlain = value.constructor !== Object || !Object.values(value).some(holdsTypedArray);
  if (isPlain) return parsed(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${sourceOf(field)}`);
  return `{ ${fields.join(", ")} }`;
}

const holdsTypedArray = (value) =>
  value instanceof Int32Array || (value?.constructor === Object && Object.values(value).some(holdsTypedArray));

/**
 * Gives each part's file and code, and leaves a module that loads it in its place under `folder`, a copy of tsc's output.
 * `build` turns an entry file into CommonJS.
 */
export async function splitParts(folder, build) {
  const parts = [];
  for (const { file, module, data } of PARTS) {
    const [[name, own]] = Object.entries(await compiled(module));
    const entry = resolve("build/src", file);
    if (!data) writeFileSync(entry, `module.exports = require("./${module}").${name};\n`);
    parts.push({
      file,
      code: data ? `module.exports = (function () { return ${sourceOf(await data(own))}; });` : await build(entry),
    });
    const loader = posix.relative(dirname(module), "domain/parts/load.js");
    const standIn = `import { part } from "./${loader}";\nexport const ${name} = () => part("${file}");\n`;
    writeFileSync(resolve(folder, module), standIn);
  }
  return parts;
}
