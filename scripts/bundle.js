// Builds dist/. ncc can't read TypeScript 7, so tsc compiles into build/ and ncc bundles that.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import ncc from "@vercel/ncc";
import { transformSync } from "esbuild";
import { compileBuiltinRules } from "./compile-rules.js";
import { licencesOf } from "./licences.js";

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/**
 * Drops comments and spaces, and keeps the names, which a stack trace needs. One character outside ASCII would make Node
 * keep a whole file in two bytes a character. esbuild escapes those in strings, which leaves only regexes to us.
 */
function compact(code) {
  const options = {
    minifyWhitespace: true,
    legalComments: "none",
    lineLimit: 160,
    supported: { "template-literal": false },
  };
  return transformSync(code.toString(), options).code.replace(/\\[\0-~]|\\?([^\0-~])/g, (kept, unit) =>
    unit ? escaped(unit) : kept,
  );
}

/** One build, so that shared code is shipped once. What only a run or one command needs is in chunks of its own. */
async function bundle() {
  const filename = "core.js";
  const { code, assets, stats } = await ncc(resolve("build/src", filename), {
    filename,
    // Otherwise a path such as resolve(out, "report.json") ships every file of that name in the checkout.
    filterAssetBase: resolve("build"),
    cache: false,
    quiet: true,
    target: "es2022",
  });
  write(join("dist", filename), compact(code));
  for (const [name, { source }] of Object.entries(assets)) {
    if (name !== "package.json") write(join("dist", name), name.endsWith(filename) ? compact(source) : source);
  }
  write("dist/licenses.txt", licencesOf(stats.compilation));
}

async function writeEntries() {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const library = Object.keys(await import(pathToFileURL("build/src/index.js")));
  write("dist/index.js", `export { ${library.join(", ")} } from "./core.js";\n`);
  write("dist/action.js", 'import { startAction } from "./core.js";\n\nawait startAction();\n');
  const cli = [
    "#!/usr/bin/env node",
    `if (["--version", "-v"].includes(process.argv[2])) console.log("${version}");`,
    'else await (await import("./core.js")).startCli();',
  ];
  write("dist/cli.js", `${cli.join("\n")}\n`, 0o755);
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
await compileBuiltinRules();
cpSync("src/report/html/assets", "build/src/report/html/assets", { recursive: true });
await bundle();
await writeEntries();
copyTypes("index.d.ts");
