export { compileRules, createFirewall, detect, run, scanOutput } from "./core.js";
