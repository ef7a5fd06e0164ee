import { shortLine } from "./plain.js";

/** How a format shows a report's strings, all of which are untrusted. Sentences are written once, against this. */
export interface Escaping {
  /** An id, a path or a signature. */
  readonly name: (text: string) => string;
  /** A reason, a warning or a finding's detail. */
  readonly prose: (text: string) => string;
  /** The words of an attack or a reply. */
  readonly speech: (text: string) => string;
}

export const MAX_NAME = 160;
export const MAX_PROSE = 1000;

export const PLAIN: Escaping = {
  name: (text) => shortLine(text, MAX_NAME),
  prose: (text) => shortLine(text, MAX_PROSE),
  speech: (text) => shortLine(text, MAX_PROSE),
};
