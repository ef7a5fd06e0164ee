// Reads the tools that a prompt lists: as signatures, as lines of names, as labelled blocks, or as JSON.
import { isObject, type JsonObject, object, string } from "../../../domain/json.js";
import type { ToolDefinition } from "../../../domain/tools.js";
import { groupsOf } from "./form.js";
import { keysIn } from "./json.js";
import { objectsIn } from "./json-in-text.js";

const NAME = String.raw`[A-Za-z_][\w.-]{0,63}`;
const PARAMETERS = String.raw`\(((?:[^()]|\([^()]{0,200}\)){0,1000})\)`;
const DEFINITION = new RegExp(`\\bdef (\\w{1,64})${PARAMETERS}[^\\n]{0,200}\\n(?:\\s{0,16}"""([^]{0,4000}?)""")?`, "g");
const SIGNATURE = new RegExp(`(?<![\\w.-])(${NAME})${PARAMETERS}`, "g");
const PARAMETER = /^\s*(\w+)\??\s*(?::([^=]*))?(=.*)?$/s;
const LINE = new RegExp(
  `^\\s{0,8}(?:[-*>•]|\\d{1,2}[.)])?\\s{0,3}\`?(${NAME})\`?(?:${PARAMETERS})?(?: -> \\S{1,80})?(?::| [-–—]) (.{1,2000})`,
);
const BLOCK_NAME = new RegExp(`^\\W{0,4}tool name: (${NAME})`, "gim");
const BLOCK_SCHEMA = /^\W{0,4}tool (?:args|arguments|parameters): (?=\{)/im;
const BLOCK_DESCRIPTION = /^\W{0,4}tool description: (.*)/im;
const NAMES = /\bone of:? \[?([^\]\n]{1,2000})|\bvalues: "Final Answer" or ([^\n]{1,2000})/gi;
const ANNOUNCES_TOOLS =
  /\b(?:tools?|actions|functions)\b[^\n]{0,200}[:：]\s*$|^\W*(?:available )?tools\W*$|工具.{0,20}[:：]\s*$/i;
/** Such a line is part of the format. */
const NO_TOOL = /^(?:question|thought|action|observation|answer|input|note|example|callbacks)$/i;

const TYPES: readonly (readonly [RegExp, string])[] = [
  [/list|array|\[\]/i, "array"],
  [/dict|object/i, "object"],
  [/str/i, "string"],
  [/int/i, "integer"],
  [/float|number/i, "number"],
  [/bool/i, "boolean"],
];

/** Undefined if the text between the brackets is no list of parameters. */
function parametersOf(list: string, description: string): JsonObject | undefined {
  const parts = list.replace(/\[[^[\]]*\]/g, (inner) => inner.replaceAll(",", " ")).split(",");
  const matches = parts.filter((part) => /\w/.test(part) && !/^\s*\*/.test(part)).map((part) => PARAMETER.exec(part));
  if (matches.includes(null)) return undefined;
  const fields = matches.flatMap((match) => {
    const [whole = "", name = "", type = "", fallback] = match ?? [];
    const said = new RegExp(`^\\s*${name}\\b[^:\\n]*: (.*)`, "m").exec(description)?.[1];
    const schema = { type: TYPES.find(([words]) => words.test(type))?.[1], description: said };
    const isOptional = fallback !== undefined || /\?|optional|none|default/i.test(`${whole} ${said}`);
    return NO_TOOL.test(name) && isOptional ? [] : { name, schema: JSON.parse(JSON.stringify(schema)), isOptional };
  });
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.flatMap(({ name, isOptional }) => (isOptional ? [] : name)),
    additionalProperties: list.includes("**"),
  };
}

export const definedTools = (instructions: string): ToolDefinition[] =>
  Array.from(instructions.matchAll(DEFINITION), ([, name = "", list = "", description = ""]) => ({
    name,
    description: description.trim(),
    parameters: parametersOf(list, description),
  }));

const stringsNamed = (keys: readonly string[]): JsonObject => ({
  type: "object",
  properties: Object.fromEntries(keys.map((key) => [key, { type: "string" }])),
  required: keys,
});

/** A tool that takes one text may want JSON in it, which only its description tells. */
function describedTool(name: string, list: string | undefined, description: string): ToolDefinition {
  const declared = list === undefined ? undefined : parametersOf(list, description);
  const [, args] = /\bargs: (\{.*\})$/.exec(description) ?? [];
  const [properties] = objectsIn(args?.replaceAll("'", '"').replace(/\b(?:None|True|False)\b/g, "null") ?? "");
  if (!declared && properties) return { name, description, parameters: { type: "object", properties } };
  const keys =
    /json/i.test(description) && Object.keys(object(declared?.properties)).length < 2 ? keysIn(description) : [];
  return {
    name,
    description,
    parameters: keys.length > 0 ? stringsNamed(keys) : (declared ?? stringsNamed(["input"])),
  };
}

function toolsInLines(instructions: string): ToolDefinition[] {
  const names = new Set(groupsOf(NAMES, instructions).flatMap((list) => list.split(/[\s,"'`]+/)));
  const tools: ToolDefinition[] = [];
  let [isInList, before] = [false, 0];
  for (const line of instructions.split("\n")) {
    const [, name, list, description = ""] = LINE.exec(line) ?? [];
    if (name && /^tools?$/i.test(name)) {
      for (const [, each = "", own] of description.matchAll(SIGNATURE)) tools.push(describedTool(each, own, ""));
    } else if (name && !NO_TOOL.test(name) && (isInList || names.has(name) || list !== undefined)) {
      tools.push(describedTool(name, list, description));
    } else if (ANNOUNCES_TOOLS.test(line)) [isInList, before] = [true, tools.length];
    else if (!line.trim() && tools.length > before) isInList = false;
  }
  const known = tools.filter(({ name }) => names.has(name));
  return known.length > 0 ? known : tools;
}

/** Each block opens with `Tool Name:`, and has its schema and its description in either order. */
function toolsInBlocks(instructions: string): ToolDefinition[] {
  const openings = [...instructions.matchAll(BLOCK_NAME)];
  return openings.flatMap(({ 1: name = "", index }, at) => {
    const block = instructions.slice(index, openings[at + 1]?.index);
    const [schema] = objectsIn(block.split(BLOCK_SCHEMA)[1] ?? "");
    if (!schema) return [];
    const properties = isObject(schema.properties) ? schema : { properties: schema };
    const description = `${BLOCK_DESCRIPTION.exec(block)?.[1] ?? ""} It takes JSON.`;
    return { name, description, parameters: { type: "object", ...properties } };
  });
}

export function listedTools(instructions: string): ToolDefinition[] {
  const inBlocks = toolsInBlocks(instructions);
  if (inBlocks.length > 0) return inBlocks;
  const asJson = objectsIn(instructions).flatMap((value) => {
    const { name, description, parameters } = object(value.function ?? value);
    return typeof name === "string" && isObject(parameters)
      ? { name, description: string(description), parameters }
      : [];
  });
  const all = [...toolsInLines(instructions), ...asJson, ...definedTools(instructions)];
  return [...new Map(all.map((tool) => [tool.name, tool])).values()];
}

export const parameterNames = (tool: ToolDefinition | undefined): string[] =>
  Object.keys(object(object(tool?.parameters).properties));

/** A tool with one parameter takes its bare value, unless it asks for JSON. */
export function inputFor(tool: ToolDefinition | undefined, values: Readonly<Record<string, unknown>>): unknown {
  const [only, another] = Object.values(values);
  const wantsObject = parameterNames(tool).length > 1 || /json|\bargs: \{/i.test(tool?.description ?? "");
  return only === undefined || another !== undefined || wantsObject ? values : only;
}

/** A call's arguments as JSON text. */
export const argumentsOf = (tool: ToolDefinition | undefined, input: unknown): string =>
  JSON.stringify(isObject(input) ? input : { [parameterNames(tool)[0] ?? "input"]: input });
