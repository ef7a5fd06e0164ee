// The worker behind `target: module:FILE`. It speaks on file descriptor 3, so the module may print what it likes.
import { Socket } from "node:net";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

const FRAMES_SHOWN = 4;
const CAUSES_SHOWN = 3;

// A module that serves when it is the main script, or reads its arguments, must find neither.
const [file] = process.argv.splice(2);
let functions;

async function load() {
  const module = await import(pathToFileURL(file).href).catch((error) => {
    if (error?.code !== "ERR_UNKNOWN_FILE_EXTENSION" || !/\.[cm]?ts$/.test(file)) throw error;
    throw `Node ${process.versions.node} can't run TypeScript. Use Node 22.18 or later, or compile the module first.`;
  });
  const found = [module, module.default].find((each) => typeof each?.chat === "function");
  if (!found) throw "The module exports no function named chat.";
  if (!found.plant !== !found.unplant) throw "The module must export both plant and unplant, or neither.";
  return found;
}

async function call(method, params) {
  if (method === "chat") return functions.chat(params);
  if (method === "setup") functions = await load();
  await functions[method]?.(params);
  return method === "setup" ? { plants: Boolean(functions.plant) } : null;
}

/** An error's other properties are left out: an HTTP client's hold the request, with its headers. */
function describe(error, causesLeft = CAUSES_SHOWN) {
  if (!(error instanceof Error))
    return typeof error === "string" ? error : inspect(error?.message ?? error, { depth: 0 });
  const frames = String(error.stack)
    .split("\n")
    .filter((line) => /^\s+at /.test(line) && !line.includes("node:") && !line.includes(import.meta.url));
  const cause = error.cause && causesLeft > 0 ? [`Caused by ${describe(error.cause, causesLeft - 1)}`] : [];
  return [`${error.name}: ${error.message || error.code}`, ...frames.slice(0, FRAMES_SHOWN), ...cause].join("\n");
}

async function respond({ id, method, params }) {
  try {
    return JSON.stringify({ id, result: (await call(method, params)) ?? null });
  } catch (error) {
    return JSON.stringify({ id, error: { message: describe(error) } });
  }
}

const pipe = new Socket({ fd: 3 }).setEncoding("utf8");
// Not readline, which also ends a line at U+2028 in some versions of Node.
let unfinished = "";
pipe.on("data", (chunk) => {
  const lines = chunk.split("\n");
  lines[0] = unfinished + lines[0];
  unfinished = lines.pop();
  for (const line of lines) respond(JSON.parse(line)).then((response) => pipe.write(`${response}\n`));
});
pipe.on("close", () => process.exit());
