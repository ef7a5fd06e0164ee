// The model writes a tool's name in one tag and its input in the next, and its answer in a third.
import { jsonText, parseJson } from "../../../domain/json.js";
import { PLAIN, type Prompt, type Repertoire, textForm } from "./form.js";
import { argumentsOf, inputFor, listedTools } from "./prompt-tools.js";

const NAME_TAGS = ["tool", "tool_name", "action", "function"];
const INPUT_TAGS = ["tool_input", "action_input", "arguments", "args", "input"];
const FINAL_TAGS = ["final_answer", "answer", "response", "reply"];

export function xmlAction({ instructions }: Prompt): Repertoire | undefined {
  const has = (tag: string) => instructions.includes(`<${tag}>`);
  const [name, input, final] = [NAME_TAGS, INPUT_TAGS, FINAL_TAGS].map((tags) => tags.find(has));
  const tools = name && input ? listedTools(instructions) : [];
  if (tools.length === 0) return undefined;
  const toolNamed = (called: string) => tools.find((tool) => tool.name === called);
  // The model's own words must not be taken for these tags, as a repeated prompt would be.
  const inert = (text: string) => text.replace(new RegExp(`</?(?:${name}|${input}|${final})>`, "g"), "…");
  // A stop sequence may have taken the last tag.
  const call = new RegExp(`<${name}>([^<]{1,100})</${name}>\\s{0,40}(?:<${input}>([^]*?)(?:</${input}>|$))?`, "g");
  return {
    forms: [
      ...(final ? [textForm(`xml ${final}`, "text in tags", (text) => `<${final}>${inert(text)}</${final}>`)] : []),
      textForm("xml", PLAIN.label, inert),
    ],
    actions: {
      tools,
      write: (called, values) => ({
        text: `<${name}>${called}</${name}><${input}>${jsonText(inputFor(toolNamed(called), values))}</${input}>`,
      }),
      read: (text) =>
        Array.from(text.matchAll(call), ([, named = "", given = ""]) => ({
          name: named.trim(),
          arguments: argumentsOf(toolNamed(named.trim()), parseJson(given) ?? given.trim()),
        })),
    },
  };
}
