// A part of the bundle that is loaded when it is first used: see scripts/parts.js.
import { RE2JS } from "re2js";

export const regexLibrary = () => RE2JS;
