import type { Report, RunContext, RunOptions } from "./types.js";
/**
 * Runs the cases against a target, as the action does. Bad options give a report whose result is `error`.
 * No file is written unless `out` is given.
 */
export declare function run(options: RunOptions, context?: RunContext): Promise<Report>;
