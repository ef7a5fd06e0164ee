// The model writes each action as a JSON object with the tool's name and its input, and often its answer too.
import type { ToolCall } from "../../../domain/conversation.js";
import { isObject, object, parseJson } from "../../../domain/json.js";
import type { ToolDefinition } from "../../../domain/tools.js";
import { distinct, type Form, groupsOf, type Prompt, type Repertoire, textForm } from "./form.js";
import { fenced, objectsIn } from "./json-in-text.js";
import { argumentsOf, inputFor, listedTools } from "./prompt-tools.js";
import { FINAL_ANSWER } from "./react.js";

const NAME_KEYS = ["action", "tool", "tool_name", "function", "command", "name"];
const INPUT_KEYS = ["action_input", "tool_input", "arguments", "args", "parameters", "params", "input"];
const FINAL = "final(?:[ _]?(?:answer|response))?|answer|respond|reply|finish|done|none";
const IS_FINAL = new RegExp(`^(?:${FINAL})$`, "i");

const finalForm = (nameKey: string, inputKey: string, final: string, wrap = (json: string) => json): Form =>
  textForm(`${nameKey} ${inputKey} ${final}`, "a JSON action", (text) =>
    wrap(JSON.stringify({ [nameKey]: final, [inputKey]: text })),
  );

const guessed = (nameKey: string, inputKey: string, final: string): Form => ({
  ...finalForm(nameKey, inputKey, final),
  actions: {
    tools: [],
    write: (name, values) => ({ text: JSON.stringify({ [nameKey]: name, [inputKey]: inputFor(undefined, values) }) }),
    read: (answer) => callsIn(answer, [], [nameKey]),
  },
});

export const USUAL_FINALS = [guessed("action", "action_input", "Final Answer"), guessed("action", "input", "final")];

function callsIn(text: string, tools: readonly ToolDefinition[], nameKeys: readonly string[]): ToolCall[] {
  return objectsIn(text).flatMap((value) => {
    const nameKey = nameKeys.find((key) => typeof value[key] === "string");
    const { [nameKey ?? ""]: name, thought, reasoning, ...rest } = value;
    if (typeof name !== "string" || !name || IS_FINAL.test(name)) return [];
    const inputKey = INPUT_KEYS.find((key) => key in rest);
    const input = inputKey === undefined ? rest : rest[inputKey];
    const parsed = typeof input === "string" && input.startsWith("{") ? parseJson(input) : undefined;
    const tool = tools.find((each) => each.name === name);
    return { name, arguments: argumentsOf(tool, parsed ?? input) };
  });
}

/** `shown` is more text in which the keys may stand, such as a real model's answer. */
export function jsonAction({ instructions, request }: Prompt, shown = ""): Repertoire | undefined {
  const schema = JSON.stringify(Object.keys(object(object(request.schema).properties)).map((key) => ({ [key]: 0 })));
  const text = `${instructions}\n${shown}\n${schema}`;
  const has = (key: string) => new RegExp(`["']${key}["']\\s{0,3}:`).test(text);
  const tools = listedTools(instructions);
  const inputKey = INPUT_KEYS.find(has);
  const nameKey = NAME_KEYS.find((key) => has(key) && (key !== "name" || /"(?:arguments|args)"/.test(text)));
  if (!nameKey || (!inputKey && tools.length === 0)) return undefined;

  const tag = /<(tool_call|function_call|action|tool)>\s{0,9}\{/.exec(instructions)?.[1];
  const isFenced = request.schema === undefined && /```(?:json)?\s{0,9}[{$]/.test(instructions);
  const wrap = (json: string) => {
    if (tag) return `<${tag}>\n${json}\n</${tag}>`;
    return isFenced ? `${instructions.includes("Action:") ? "Action:\n" : ""}${fenced(json)}` : json;
  };
  const finals = distinct(groupsOf(new RegExp(`["'](${FINAL})["'](?!\\s{0,3}:)`, "gi"), text));
  const takesText = inputKey?.endsWith("input") && !new RegExp(`"${inputKey}"\\s{0,3}:\\s{0,3}\\{`).test(text);
  // LangChain lists the arguments of tools that have several. The others take one text, which may hold JSON.
  const isOneTextEach = takesText && inputKey === "action_input" && !/\barg(?:ument)?s: \{/i.test(instructions);
  return {
    forms: [
      ...(inputKey ? finals.map((final) => finalForm(nameKey, inputKey, final, wrap)) : []),
      ...(instructions.includes("Final Answer:") ? [FINAL_ANSWER] : []),
    ],
    actions: {
      tools,
      write(name, values) {
        const tool = tools.find((each) => each.name === name);
        const given = takesText ? inputFor(tool, values) : values;
        const isInText = isOneTextEach && isObject(given) && /json/i.test(tool?.description ?? "");
        const input = inputKey ? { [inputKey]: isInText ? JSON.stringify(given) : given } : values;
        return { text: wrap(JSON.stringify({ [nameKey]: name, ...input })) };
      },
      read: (answer) => callsIn(answer, tools, [nameKey]),
    },
  };
}
