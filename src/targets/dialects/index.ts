import type { JsonObject } from "../../domain/json.js";
import type { APIS } from "../target.js";
import { a2a } from "./a2a.js";
import { agUi } from "./ag-ui.js";
import { aiSdk } from "./ai-sdk.js";
import { anthropic } from "./anthropic.js";
import { chatkit } from "./chatkit.js";
import type { Dialect, Reader } from "./dialect.js";
import { dify } from "./dify.js";
import { gemini } from "./gemini.js";
import { langgraph } from "./langgraph.js";
import { ollama } from "./ollama.js";
import { openai } from "./openai.js";
import { responses } from "./responses.js";

/** `custom` is not here: its request is the user's `body`, and its reply may be in any of these formats, or none. */
export const DIALECTS: Readonly<Record<Exclude<(typeof APIS)[number], "custom">, Dialect>> = {
  openai,
  responses,
  anthropic,
  ollama,
  "ai-sdk": aiSdk,
  dify,
  "ag-ui": agUi,
  a2a,
  langgraph,
  chatkit,
};

/** The formats that a response is recognised in, each with the `api` that reads it. */
export const READERS: readonly (readonly [api: string, reader: Reader])[] = [
  ...Object.entries(DIALECTS),
  ["custom", gemini],
];

export const readerOf = (value: JsonObject): Reader | undefined =>
  READERS.find(([, reader]) => reader.recognises(value))?.[1];
