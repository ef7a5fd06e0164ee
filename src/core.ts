// The entry of the one bundle. dist/index.js, dist/cli.js and dist/action.js each take their part from it.
export { loadPartsWith } from "./domain/parts/load.js";
export * from "./index.js";

export const startCli = () => import(/* webpackChunkName: "cli" */ "./cli.js");
export const startAction = () => import(/* webpackChunkName: "action" */ "./action.js");
