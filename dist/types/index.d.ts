export type { Finding } from "./domain/finding.js";
export type { Severity } from "./domain/severity.js";
export type { Category, Signature } from "./domain/signatures.js";
