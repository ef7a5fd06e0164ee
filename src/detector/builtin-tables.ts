import { builtinOrigins } from "./builtin.js";
import { compile } from "./compile/index.js";
import type { Tables } from "./tables.js";

/** In the bundle this is a part that holds the result: see scripts/parts.js. */
export const builtinTables = (): Tables => compile(builtinOrigins());
