// A part of the bundle that is loaded when it is first used: see scripts/parts.js.
import { decodeHTML } from "entities/decode";
import { Parser } from "htmlparser2";

export const htmlLibrary = () => ({ Parser, decodeHTML });
