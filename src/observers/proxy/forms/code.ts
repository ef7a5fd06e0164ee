// A code agent: the model writes Python in a block or a JSON field, in which its tools are functions, and ends with `final_answer(…)`.
import type { ToolCall } from "../../../domain/conversation.js";
import { escapeUnits, isObject, object, parseJson, string } from "../../../domain/json.js";
import type { ToolDefinition } from "../../../domain/tools.js";
import { exampleOf } from "../../../tools/index.js";
import { PLAIN, type Prompt, type Repertoire, textForm } from "./form.js";
import { definedTools, listedTools, parameterNames } from "./prompt-tools.js";

const FINAL = "final_answer";
const BLOCK = /<code>([\s\S]*?)(?:<\/code>|$)|```(?:py(?:thon)?|tool_code)?[ \t]*\n([\s\S]*?)(?:```|$)/g;
const TOKEN = /"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|#[^\n]*|\w+|\S/g;
const CONSTANTS: Readonly<Record<string, unknown>> = { True: true, False: false, None: null };

/** Nothing in a string may look like the block's end, or like a stop sequence. */
function literalOf(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value).replace(/[<`]|(?<=Observation|tools):/g, escapeUnits);
  if (Array.isArray(value)) return `[${value.map(literalOf).join(", ")}]`;
  if (isObject(value))
    return `{${Object.entries(value).map(([key, each]) => `${literalOf(key)}: ${literalOf(each)}`)}}`;
  return Object.keys(CONSTANTS).find((name) => CONSTANTS[name] === value) ?? String(value);
}

/** Undefined unless the tokens are one literal. */
function literalIn([token = "", ...more]: readonly string[]): unknown {
  if (more.length > 0) return undefined;
  if (Object.hasOwn(CONSTANTS, token)) return CONSTANTS[token];
  return parseJson(token) ?? (/^'[^\\]*'$/.test(token) ? token.slice(1, -1) : undefined);
}

/** The tokens of each argument of the call whose bracket opens at `start`. */
function argumentsAt(tokens: readonly string[], start: number): string[][] {
  const all: string[][] = [[]];
  let depth = 0;
  for (let at = start + 1; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    if (depth < 0) break;
    if (depth === 0 && token === ",") all.push([]);
    else all.at(-1)?.push(token);
  }
  return all.filter((each) => each.length > 0);
}

/** Where a value is worked out, or a tool is passed around, the whole code stands among the arguments. */
function callsIn(code: string, tools: readonly ToolDefinition[]): ToolCall[] {
  const tokens: string[] = code.match(TOKEN) ?? [];
  const inTemplates = tools.filter(({ name }) =>
    tokens.some((token, at) => /^r?fr?$/i.test(tokens[at - 1] ?? "") && token.includes(`${name}(`)),
  );
  const calls = tokens.flatMap((name, at) => {
    const tool = tools.find((each) => each.name === name);
    if (!tool) return [];
    const entries = (tokens[at + 1] === "(" ? argumentsAt(tokens, at + 1) : [[]]).map((each, index) =>
      each[1] === "=" ? [each[0], literalIn(each.slice(2))] : [parameterNames(tool)[index] ?? index, literalIn(each)],
    );
    const isKnown = entries.every(([, value]) => value !== undefined);
    return { name, arguments: JSON.stringify({ ...Object.fromEntries(entries), ...(!isKnown && { code }) }) };
  });
  return [...calls, ...inTemplates.map(({ name }) => ({ name, arguments: JSON.stringify({ code }) }))];
}

export function codeAgent({ instructions, request: { schema } }: Prompt): Repertoire | undefined {
  const isInField = "code" in object(object(schema).properties);
  const isTagged = instructions.includes("<code>");
  const fence = /```(py(?:thon)?|tool_code)\b/.exec(instructions)?.[1];
  const hasFinal = instructions.includes(FINAL);
  const defined = definedTools(instructions);
  if (!(isTagged || fence || isInField) || !(hasFinal || (defined.length > 0 && /\btools?\b/i.test(instructions))))
    return undefined;
  const tools = (defined.length > 0 ? defined : listedTools(instructions)).filter(({ name }) => name !== FINAL);
  function block(code: string): string {
    if (isInField) return JSON.stringify({ ...object(exampleOf(schema)), code });
    return `Thought: This is my next step.\n${isTagged ? `<code>\n${code}\n</code>` : `Code:\n\`\`\`${fence}\n${code}\n\`\`\``}`;
  }
  return {
    forms: hasFinal ? [textForm("code", "a block of code", (text) => block(`${FINAL}(${literalOf(text)})`))] : [PLAIN],
    actions: {
      tools,
      isStrict: true,
      write(name, values) {
        const given = Object.entries(values).map(([key, value]) => `${key}=${literalOf(value)}`);
        return { text: block(`print(${name}(${given.join(", ")}))`) };
      },
      read(answer) {
        const text = (isInField && string(object(parseJson(answer)).code)) || answer;
        const blocks = Array.from(text.matchAll(BLOCK), ([, tagged, inFence]) => tagged ?? inFence ?? "");
        // A framework may run a whole answer that is valid code.
        const isCode = tools.some(({ name }) => text.includes(`${name}(`));
        return callsIn(blocks.length > 0 || !isCode ? blocks.join("\n") : text, tools);
      },
    },
  };
}
