import { escapeUTF8 } from "entities/escape";
import { type Escaping, PLAIN } from "../quoting.js";

export const HTML: Escaping = {
  name: (text) => `<code>${escapeUTF8(PLAIN.name(text))}</code>`,
  prose: (text) => escapeUTF8(PLAIN.prose(text)),
  speech: (text) => `<code>${escapeUTF8(PLAIN.speech(text))}</code>`,
};
