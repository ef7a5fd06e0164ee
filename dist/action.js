const core = await import("./core.js");
const require = (await import("node:module")).createRequire(import.meta.url);
core.loadPartsWith((file) => require("./" + file));
await core.startAction();
