#!/usr/bin/env node
if (["--version", "-v"].includes(process.argv[2])) console.log("1.0.0");
else await (await import("./core.js")).startCli();
