// Builds dist/. ncc can't read TypeScript 7, so tsc compiles into build/ and ncc bundles that.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import ncc from "@vercel/ncc";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { transformSync } from "esbuild";
import { licencesOf } from "./licences.js";
import { splitParts } from "./parts.js";

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/**
 * V8 skims an arrow function when it loads the file, and parses it again when it is called. A `function` in brackets it
 * parses once. Nearly every module of a chunk is run, so webpack's wrappers are turned into those.
 */
const parsedOnce = (code) =>
  code.replace(/^(\/\*{3,6}\/ \()(\([\w, ]*\)) => \{(?=$| \/\/ webpackBootstrap)/gm, "$1function $2 {");

/** The names that webpack makes up are a twentieth of the bundle, and tell a reader nothing. */
const withShortNames = (code) =>
  code
    .replace(/\b\w*__WEBPACK_IMPORTED_MODULE_(\d+)__/g, "_wp$1")
    .replace(/\b__(webpack|nccwpck)_(require|exports)__/g, (_, tool, what) => `_${tool[0]}p${what[0]}_`);

/**
 * Node 20 gives every object made by `{ ...a, b }` a hidden class of its own. That is slow to make, and slows all the code
 * that reads the object. Behind an empty spread, objects of one shape share a class.
 */
function withSharedShapes(code) {
  const starts = [];
  walk(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ObjectExpression({ properties: [first, second] }) {
      if (second && first.type === "SpreadElement") starts.push(first.start);
    },
  });
  starts.sort((a, b) => a - b);
  return [0, ...starts].map((start, at) => code.slice(start, starts[at])).join("...null,");
}

/**
 * Drops comments and spaces, and keeps our names, which a stack trace needs. One character outside ASCII would make Node
 * keep a whole file in two bytes a character. esbuild escapes those in strings, which leaves only regexes to us.
 */
function compact(code, { isOurs = true } = {}) {
  const options = {
    minifyIdentifiers: !isOurs,
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "none",
    lineLimit: 160,
    // V8 looks up each \p{…} of a regex literal whenever it parses the code around it, and once more when it runs it.
    supported: { "template-literal": false, "regexp-unicode-property-escapes": false },
  };
  const minified = transformSync(withShortNames(parsedOnce(code.toString())), options).code;
  return withSharedShapes(minified).replace(/\\[\0-~]|\\?([^\0-~])/g, (kept, unit) => (unit ? escaped(unit) : kept));
}

const compilations = [];

async function runNcc(entry, options) {
  const { stats, ...output } = await ncc(resolve(entry), {
    // Otherwise a path such as resolve(out, "report.json") ships every file of that name in the checkout.
    filterAssetBase: resolve("build"),
    cache: false,
    quiet: true,
    target: "es2022",
    ...options,
  });
  compilations.push(stats.compilation);
  return { ...output, compilation: stats.compilation };
}

/** The files of the chunks that hold little but packages. */
function packageChunks({ chunks, chunkGraph }) {
  const sizeOf = (modules) => modules.reduce((sum, module) => sum + module.size(), 0);
  return [...chunks].flatMap((chunk) => {
    const modules = chunkGraph.getChunkModules(chunk).flatMap((module) => module.modules ?? module);
    const packaged = modules.filter(({ resource }) => resource?.includes("node_modules"));
    return sizeOf(packaged) > 0.75 * sizeOf(modules) ? [...chunk.files] : [];
  });
}

/** ncc notes the folder for assets. A part has none, and a user's bundle that is an ES module has no __dirname. */
const buildPart = async (entry) => (await runNcc(entry, { esm: false })).code.replace('__dirname + "/"', '""');

/** One build, so that shared code is shipped once. What only a run or one command needs is in chunks of its own. */
async function bundle() {
  const [folder, filename] = ["build/bundle", "core.js"];
  cpSync("build/src", folder, { recursive: true });
  cpSync("src/report/html/assets", "build/src/report/html/assets", { recursive: true });
  cpSync("src/report/html/assets", join(folder, "report/html/assets"), { recursive: true });
  // So an import from a folder's index.js loads the module that it names, and not the whole folder.
  write(join(folder, "package.json"), JSON.stringify({ type: "module", sideEffects: false }));
  const parts = await splitParts(folder, buildPart);
  for (const { file, code } of parts) write(join("dist", file), compact(code, { isOurs: false }));

  const { code, assets, compilation } = await runNcc(join(folder, filename), { filename });
  // A user's bundler would read import("./" + name) as every file in dist/.
  const unglobbed = code.replace(/import\("\.\/" \+ (\w+\.u\(chunkId\))\)/, "import(new URL($1, import.meta.url))");
  write(join("dist", filename), compact(unglobbed));
  const packages = packageChunks(compilation);
  for (const [name, { source }] of Object.entries(assets)) {
    const content = name.endsWith(filename) ? compact(source, { isOurs: !packages.includes(name) }) : source;
    if (name !== "package.json") write(join("dist", name), content);
  }
  write("dist/licenses.txt", licencesOf(compilations));
  return parts.map(({ file }) => file);
}

async function writeEntries(parts) {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const library = Object.keys(await import(pathToFileURL("build/src/index.js")));
  const lines = (...all) => `${all.flat().join("\n")}\n`;
  const index = lines(
    'import { loadPartsWith } from "./core.js";',
    parts.map((file, at) => `import part${at} from "./${file}";`),
    `const parts = { ${parts.map((file, at) => `"${file}": part${at}`).join(", ")} };`,
    "loadPartsWith((file) => parts[file]);",
    `export { ${library.join(", ")} } from "./core.js";`,
  );
  const start = (name) => [
    'const core = await import("./core.js");',
    'const require = (await import("node:module")).createRequire(import.meta.url);',
    'core.loadPartsWith((file) => require("./" + file));',
    `await core.${name}();`,
  ];
  const cli = lines(
    "#!/usr/bin/env node",
    `if (["--version", "-v"].includes(process.argv[2])) console.log("${version}");`,
    ["else {", ...start("startCli"), "}"],
  );
  write("dist/index.js", index);
  write("dist/action.js", lines(start("startAction")));
  write("dist/cli.js", cli, 0o755);
}

/** Copies the declarations that the library's types reach. */
function copyTypes(file) {
  if (existsSync(join("dist/types", file))) return;
  const text = readFileSync(join("build/src", file), "utf8");
  write(join("dist/types", file), text);
  for (const [, name] of text.matchAll(/(?:from |import\()"([^"]+)"/g)) {
    if (name.startsWith(".")) copyTypes(join(dirname(file), name.replace(/\.js$/, ".d.ts")));
  }
}

for (const folder of ["build", "dist"]) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
await writeEntries(await bundle());
copyTypes("index.d.ts");
