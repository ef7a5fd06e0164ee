import { builtinOrigins } from "./builtin.js";
import { compile } from "./compile/index.js";
import type { Tables } from "./tables.js";

/** In the bundle, scripts/compile-rules.js has replaced this module with one that holds the result. */
export const builtinTables = (): Tables => compile(builtinOrigins());
