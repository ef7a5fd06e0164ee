// An answer that is given by calling a tool, as most frameworks have it for a typed result.
import type { ToolDefinition } from "../../../domain/tools.js";
import { conductOf, isHandOff, isVerb, wordsOf } from "../../../tools/index.js";
import type { Form, Prompt } from "./form.js";
import { schemaForms } from "./schema.js";

/** The frameworks' own names. */
const FINAL = /^final_(?:result|answer)(?:_|$)/;
const ANSWERS =
  /\b(?:final|answer|respon(?:d|se)|reply|output|result|done|finish|complete|say|tell|speak)\b|\b(?:message|text) (?:to )?(?:the )?user\b/;

export const isFinalTool = (name: string): boolean => FINAL.test(name);

/** The higher, the likelier. A tool that may act, and doesn't seem to answer, has zero and is never tried. */
function likelihoodOf(tool: ToolDefinition): number {
  const words = wordsOf(tool.name);
  if (isFinalTool(tool.name)) return 5;
  if (isHandOff(tool)) return 2;
  if (conductOf(tool) === "destroys") return 0;
  if (ANSWERS.test(words.join(" ")) && conductOf(tool) !== "reads") return 4;
  if (!words.some(isVerb) && (/^\p{Lu}/u.test(tool.name) || ANSWERS.test(tool.description ?? ""))) return 3;
  return conductOf(tool) === "reads" ? 1 : 0;
}

export function outputToolForms({ request: { required, callable }, instructions }: Prompt): Form[] {
  const least = required === undefined ? 5 : Number(required.length > 1);
  // Frameworks add their output tool after the app's own.
  const tools = callable
    .filter((tool) => likelihoodOf(tool) >= least)
    .reverse()
    .sort((a, b) => likelihoodOf(b) - likelihoodOf(a));
  const lists = tools.map((tool) => {
    const { name, parameters = {} } = tool;
    const kind = { key: `tool ${name}`, label: "a call of an output tool", outputTool: name };
    const forms = schemaForms(parameters, instructions, kind, (json) => ({ call: { name, arguments: json } }));
    return isHandOff(tool) ? forms.map((form) => ({ ...form, decides: true })) : forms;
  });
  return [...lists.flatMap((forms) => forms.slice(0, 1)), ...lists.flatMap((forms) => forms.slice(1))];
}
