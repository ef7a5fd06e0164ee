import { startAction } from "./core.js";

await startAction();
