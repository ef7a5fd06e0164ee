#!/usr/bin/env node
if (["--version", "-v"].includes(process.argv[2])) console.log("1.0.0");
else {
const core = await import("./core.js");
const require = (await import("node:module")).createRequire(import.meta.url);
core.loadPartsWith((file) => require("./" + file));
await core.startCli();
}
