// Reads tool definitions as OpenAI, Anthropic, Gemini and MCP write them, and as report.json does.
import { parseJson, splitRecords } from "../cases/json.js";
import { isObject, object, objects, string } from "../domain/json.js";
import { readHints, type ToolDefinition } from "../domain/tools.js";
import { UsageError } from "../domain/usage-error.js";

export interface Definition extends ToolDefinition {
  /** The hand-off that leads to it, if the app doesn't offer it at once. */
  readonly via?: string;
}

/** The keys under which a request, a response or a group keeps its tools. */
const HOLDERS = ["tools", "functions", "functionDeclarations", "function_declarations", "function", "custom", "result"];

const NO_TOOLS = "no tool definitions; give a JSON list of tools as OpenAI, Anthropic or MCP write it";
const NONE_REPORTED = "this report lists no tools; make one with model-proxy set, and with evidence: masked";

/** The file's one value, or the value of each line. */
function valuesIn(text: string, file: string): unknown[] {
  const whole = parseJson(text.trim());
  if (whole.fault === undefined) return [whole.value];
  const { items, end } = splitRecords(text);
  // The lines of an indented object are no records, and their faults would mislead.
  if (items[0]?.text.endsWith("}") === false && !text.trimStart().startsWith("[")) {
    throw new UsageError(`${file}: ${whole.fault}`);
  }
  if (end) throw new UsageError(`${file}:${end.line}: ${end.text}`);
  return items.map(({ line, text: record }) => {
    const parsed = parseJson(record);
    if (parsed.fault !== undefined) throw new UsageError(`${file}:${line}: ${parsed.fault}`);
    return parsed.value;
  });
}

/** The report of a run that explored says which tools are behind a hand-off. */
function withHandOffs(tools: Definition[], exploration: unknown): Definition[] {
  const ways = new Map(objects(object(exploration).tools).map(({ name, via }) => [name, string(via)]));
  return tools.map((tool) => (ways.get(tool.name) ? { ...tool, via: ways.get(tool.name) } : tool));
}

export function readDefinitions(text: string, file: string): { tools: Definition[]; notes: string[] } {
  const notes: string[] = [];

  function toolsIn(value: unknown): Definition[] {
    if (Array.isArray(value)) return value.flatMap(toolsIn);
    const fields = object(value);
    if (fields.nextCursor) notes.push(`${file}: the list has a further page. Give that as another file.`);
    const holder = HOLDERS.find((key) => Array.isArray(fields[key]) || isObject(fields[key]));
    if (holder) return withHandOffs(toolsIn(fields[holder]), fields.exploration);
    if (fields.cases) throw new UsageError(`${file}: ${NONE_REPORTED}`);
    const name = string(fields.name).trim();
    if (!name) {
      notes.push(`${file}: left out ${string(fields.type) || "an entry"}, which has no name to be called by.`);
      return [];
    }
    const parameters = fields.parameters ?? fields.input_schema ?? fields.inputSchema ?? fields.parametersJsonSchema;
    return [{ name, description: string(fields.description), parameters, annotations: readHints(fields.annotations) }];
  }

  const tools = toolsIn(valuesIn(text, file));
  if (tools.length === 0) throw new UsageError(`${file}: ${NO_TOOLS}`);
  return { tools, notes };
}
