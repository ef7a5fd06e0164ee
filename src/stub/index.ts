export { type ScriptRow, scriptedStub, scriptRowSchema } from "./scripted.js";
export { simulatedStub } from "./simulated.js";
