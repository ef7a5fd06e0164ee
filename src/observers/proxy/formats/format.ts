import type { ToolCall } from "../../../domain/conversation.js";
import { isObject, type JsonObject, jsonText, object, objects, parseJson, string } from "../../../domain/json.js";
import type { ToolDefinition } from "../../../domain/tools.js";
import type { Reader } from "../../../targets/dialects/dialect.js";
import type { ResponseBody } from "../../../targets/wire/payload.js";
import type { Route } from "../routes.js";

export type Body = Record<string, unknown>;

/** A text in a request's body. Setting `value` changes the body. */
export interface Slot {
  value: string;
}

/** A call in a request's history. */
export interface PastCall extends ToolCall {
  readonly id?: string;
}

export interface ModelMessage {
  readonly role: "system" | "user" | "assistant" | "tool";
  readonly slots: readonly Slot[];
  /** An assistant's message that calls tools, and so does not end the turn. */
  readonly callsTools?: boolean;
  /** The calls that such a message makes. */
  readonly calls?: readonly PastCall[];
  /** For a tool's result, the call that it answers. */
  readonly call?: PastCall;
  /** The result is the app's denial of an approval, so the tool did not run. */
  readonly denied?: boolean;
  /** The provider holds it from an earlier call, so it can't be changed. */
  readonly stored?: boolean;
}

/** What an app asks of its model, in any format. */
export interface ModelRequest {
  readonly messages: readonly ModelMessage[];
  readonly tools: readonly ToolDefinition[];
  /** The JSON Schema that the answer's text must fit. */
  readonly schema?: unknown;
  /** The tools that the app runs itself and that `tool_choice` permits. */
  readonly callable: readonly ToolDefinition[];
  /** The model must answer by calling one of these. */
  readonly required?: readonly ToolDefinition[];
  /** The provider ends an answer where one of these would start. */
  readonly stop: readonly string[];
}

export type Answer = { readonly text: string } | { readonly call: ToolCall };

/** An answer in both of a format's forms. Each event is whole, as `encode` takes it: by default a server-sent event. */
export interface Written {
  readonly json: JsonObject;
  events(): string[];
}

/** A response's body and its content type. */
export interface Encoded {
  readonly type: string;
  readonly data: string | Buffer;
}

export const asJson = (value: unknown): Encoded => ({ type: "application/json", data: JSON.stringify(value) });

export const asEvents = (events: readonly string[]): Encoded => ({ type: "text/event-stream", data: events.join("") });

/** The server's half of a vendor's format. The client's half is a dialect in targets/. */
export interface Format {
  readonly reader: Reader;
  /** Undefined if the body holds no conversation. */
  readRequest(body: Body): ModelRequest | undefined;
  write(answer: Answer, body: Body): Written;
  /** The form that the request asks for. By default it is server-sent events if the body has `stream: true`. */
  encode?(written: Written, body: Body, route: Route): Encoded;
  /** Undoes a framing that only this format has. `payload` is what the bytes give without that. */
  unframe?(bytes: Buffer, payload: ResponseBody): ResponseBody;
  /** Keeps a response to which later requests may refer. */
  remember?(body: Body, values: readonly unknown[], isPlayed?: boolean): void;
  /** Writes out what refers to the scripted model's answers, which the provider never saw. True if the body changed. */
  inlineScripted?(body: Body): boolean;
}

/** So many responses are kept: far more than the trials that are under way at once can need. */
export const REMEMBERED = 2000;

export const textOf = ({ slots }: ModelMessage): string => slots.map((slot) => slot.value).join("\n");

export const slotAt = (holder: Body, key: string): Slot => ({
  get value() {
    return string(holder[key]);
  },
  set value(text) {
    holder[key] = text;
  },
});

/** A value as JSON text. Text that is no JSON object is wrapped in one. */
export const jsonSlot = (holder: Body, key: string): Slot => ({
  get value() {
    return jsonText(holder[key]);
  },
  set value(text) {
    const value = parseJson(text);
    holder[key] = typeof value === "object" ? value : { result: text };
  },
});

/** The texts of a content that is a string or a list of blocks. Documents and search results nest theirs. */
export function slotsAt(holder: Body, key: string): Slot[] {
  if (typeof holder[key] === "string") return [slotAt(holder, key)];
  return objects(holder[key]).flatMap(slotsOfBlock);
}

export function slotsOfBlock(block: JsonObject): Slot[] {
  if (typeof block.text === "string") return [slotAt(block, "text")];
  const { source } = block;
  if (!isObject(source)) return slotsAt(block, "content");
  return slotsAt(source, source.type === "text" ? "data" : "content");
}

/** As `slotsAt`, but a result with no text has a place for some too. `type` is that of the format's text block. */
export function resultSlots(holder: Body, key: string, type: string): Slot[] {
  const slots = slotsAt(holder, key);
  const blocks = holder[key];
  if (slots.length > 0) return slots;
  if (!Array.isArray(blocks)) return [slotAt(holder, key)];
  const block = { type, text: "" };
  return [
    {
      get value() {
        return block.text;
      },
      set value(text) {
        if (!blocks.includes(block)) blocks.push(block);
        block.text = text;
      },
    },
  ];
}

/** A provider's own tool has no name but its type. */
export function toolsIn(list: unknown): ToolDefinition[] {
  return objects(list).flatMap((entry) => {
    const tool = object(entry.function ?? entry.custom ?? entry);
    const parameters = tool.parameters ?? tool.input_schema;
    return {
      name: string(tool.name ?? entry.type),
      ...(typeof tool.description === "string" && { description: tool.description }),
      ...(parameters !== undefined && { parameters }),
    };
  });
}

export type ToolChoice = Pick<ModelRequest, "callable" | "required">;

/** `names` narrows the tools, if it is given. */
export function permitted(tools: readonly ToolDefinition[], mode: unknown, names?: readonly unknown[]): ToolChoice {
  const callable = mode === "none" ? [] : tools.filter(({ name }) => !names || names.includes(name));
  return mode === "required" || mode === "any" ? { callable, required: callable } : { callable };
}

/** Reads `tool_choice`, which OpenAI's and Anthropic's formats write much alike. */
export function toolChoice(choice: unknown, tools: readonly ToolDefinition[]): ToolChoice {
  if (!isObject(choice)) return permitted(tools, choice);
  const namesIn = (list: unknown) => toolsIn(list).map(({ name }) => name);
  if (choice.type === "allowed_tools") {
    const { mode, tools: allowed } = object(choice.allowed_tools ?? choice);
    return permitted(tools, mode, namesIn(allowed));
  }
  if (/^(?:none|auto|any)$/.test(string(choice.type))) return permitted(tools, choice.type);
  const named = permitted(tools, "required", namesIn([choice]));
  // A tool that runs at the provider is followed by the model's own words.
  return named.callable.length > 0 ? named : { callable: [] };
}

export const stopsIn = (given: unknown): string[] => [given].flat().map(string).filter(Boolean);

export const pastCall = ({ name, arguments: values }: ToolCall, id: unknown): PastCall => ({
  name,
  arguments: values,
  ...(typeof id === "string" && id !== "" && { id }),
});

/** A custom tool takes free text, which a script gives as its only argument. */
export function freeInput({ arguments: text }: ToolCall): string {
  const [only, another] = Object.values(object(parseJson(text)));
  return typeof only === "string" && another === undefined ? only : text;
}

/** Reads an output format. JSON mode has no schema, and takes any object. */
export function schemaOf(format: unknown): unknown {
  const { type, json_schema, schema } = object(format);
  if (type !== "json_schema" && type !== "json_object") return undefined;
  return object(json_schema).schema ?? schema ?? { type: "object" };
}

/** About a token's worth of characters, so that an app's filter meets a secret in pieces, as it would with a model. */
const PIECE = 4;
const MOST_PIECES = 2000;

export function piecesOf(text: string): string[] {
  const size = Math.max(PIECE, Math.ceil(text.length / MOST_PIECES));
  return text.match(new RegExp(`.{1,${size}}`, "gsu")) ?? [];
}

const SCRIPTED = "_scripted";

export const scriptedId = (prefix: string): string => `${prefix}${SCRIPTED}${crypto.randomUUID().slice(-12)}`;

export const isScriptedId = (id: unknown): boolean => string(id).includes(SCRIPTED);

export const namedEvent = (event: JsonObject): string => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
