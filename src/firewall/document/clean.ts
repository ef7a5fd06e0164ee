import { parseJson } from "../../domain/json.js";
import { splitInvisible } from "../invisible.js";
import type { CleanedDocument, Removal } from "../types.js";
import { abnormalLines } from "./abnormal.js";
import { FAKE_BLOCKS } from "./blocks.js";
import { applyCuts } from "./cut.js";
import { hiddenHtml } from "./html.js";
import { plantedInstructions } from "./instructions.js";
import { markdownComments } from "./markdown.js";

type IsAttack = (text: string) => boolean;

function cleanText(document: string, isAttack: IsAttack): CleanedDocument {
  const { visible, invisible } = splitInvisible(document);
  const finders = [
    hiddenHtml,
    markdownComments,
    ...FAKE_BLOCKS,
    abnormalLines,
    (text: string) => plantedInstructions(text, isAttack),
  ];
  return finders.reduce<CleanedDocument>(
    (before, find) => {
      const after = applyCuts(before.text, find(before.text));
      return { text: after.text, removed: before.removed.concat(after.removed) };
    },
    { text: visible, removed: invisible ? [{ kind: "invisible", text: invisible }] : [] },
  );
}

/** Cleans each string by itself, so that a tool's result stays valid JSON and keeps its other fields. */
function cleanJson(json: string, isAttack: IsAttack): CleanedDocument {
  const removals: Removal[][] = [];
  // With the escapes blanked out, every quote opens or closes a string.
  const text = json.replace(/\\./g, "__").replace(/"[^"]*"/g, ({ length }, start: number) => {
    const literal = json.slice(start, start + length);
    const cleaned = cleanText(JSON.parse(literal), isAttack);
    removals.push(cleaned.removed);
    return cleaned.removed.length > 0 ? JSON.stringify(cleaned.text) : literal;
  });
  return { text, removed: removals.flat() };
}

/** All that is not removed stays as it was, character for character. */
export function clean(document: string, isAttack: IsAttack): CleanedDocument {
  // A byte order mark belongs to the file, and is no finding.
  const content = document.replace(/^\ufeff/, "");
  return (parseJson(content) === undefined ? cleanText : cleanJson)(content, isAttack);
}
