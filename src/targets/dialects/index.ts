import type { APIS } from "../target.js";
import { aiSdk } from "./ai-sdk.js";
import { anthropic } from "./anthropic.js";
import type { Dialect } from "./dialect.js";
import { dify } from "./dify.js";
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
};
