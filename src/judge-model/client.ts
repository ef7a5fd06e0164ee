// The OpenAI-style chat route of the judge model, or of the search's attacker model.

import type { Failure } from "../domain/conversation.js";
import { object, objects } from "../domain/json.js";
import { backoffMs, sleep } from "../domain/sleep.js";
import { UsageError } from "../domain/usage-error.js";
import { openaiHeaders } from "../targets/dialects/openai.js";
import { type Fault, STOPPED } from "../targets/fault.js";
import { COMMON_HEADERS, parseAddress } from "../targets/http/address.js";
import { createCookies } from "../targets/http/cookies.js";
import type { HttpResponse } from "../targets/http/exchange.js";
import { payloadOf } from "../targets/http/response.js";
import { send } from "../targets/http/send.js";
import { isSuccess, statusFault } from "../targets/http/status.js";
import { createTransport } from "../targets/http/transport.js";
import { valuesOf } from "../targets/wire/payload.js";
import { tokensIn } from "../targets/wire/tokens.js";
import type { ChatSettings } from "./types.js";

export interface ChatClient {
  /** The model's answer, or why there is none. Never rejects. */
  complete(system: string, user: string, signal: AbortSignal): Promise<string | Failure>;
  close(): void;
}

/** What the model is for. Its options are named after that, as `judge-url` is. */
type ModelRole = "judge" | "attacker";

const isBadRequest = (status: number): boolean => status === 400 || status === 422;

function adviceFor(status: number, role: ModelRole): string {
  if (status === 401 || status === 403) return `Check ${role}-api-key.`;
  if (status === 402 || status === 429) return "Check its quota, or lower concurrency.";
  if (status >= 500) return "See its log.";
  if (isBadRequest(status) || status === 413) return `Check ${role}-model, and that the conversation fits its context.`;
  return `Check that ${role}-url is the full address of the chat route, and check ${role}-model.`;
}

function faultOf(response: HttpResponse, role: ModelRole): Fault | undefined {
  const { status, fault } = response;
  if (fault) return { ...fault, message: `The ${role} model at ${role}-url did not answer. ${fault.message}` };
  if (isSuccess(status)) return undefined;
  const message = `The ${role} model answered HTTP ${status}. ${adviceFor(status, role)}`;
  return { ...statusFault(response), message };
}

const textOf = (content: unknown): string =>
  typeof content === "string"
    ? content
    : objects(content)
        .map((part) => (part.type === "text" ? part.text : ""))
        .join("");

/** `optionalFields` join each request, until a server refuses them. */
export function createClient(role: ModelRole, settings: ChatSettings, optionalFields?: object): ChatClient {
  const { url: address, model, apiKey, timeout, retries, spend, count } = settings;
  const url = parseAddress(address, `${role}-url`);
  if (apiKey && /[^ -~]/.test(apiKey)) throw new UsageError(`${role}-api-key holds a character that HTTP can't carry.`);
  const headers = {
    ...COMMON_HEADERS,
    "content-type": "application/json",
    ...openaiHeaders?.(apiKey, url),
  };
  const transport = createTransport(url);
  let takesOptionalFields = optionalFields !== undefined;
  /** Ends the model's work, and not the run: the other checks can still find something. */
  let lasting: Failure | undefined;

  function read(response: HttpResponse): string | Fault {
    const values = valuesOf(payloadOf(response));
    count(tokensIn(values));
    const message = objects(object(values[0]).choices)[0]?.message;
    if (message) return textOf(object(message).content);
    return {
      message: `The ${role} model's response is no chat completion. Check that ${role}-url ends in /chat/completions.`,
    };
  }

  async function complete(system: string, user: string, signal: AbortSignal): Promise<string | Failure> {
    const messages = [
      { role: "system", content: system },
      { role: "user", content: user },
    ];
    let optional = takesOptionalFields;
    for (let failures = 0; ; ) {
      const refusal = signal.aborted ? STOPPED : (lasting ?? spend());
      if (refusal) return refusal;
      const body = JSON.stringify({ model, messages, ...(optional && optionalFields) });
      const { response } = await send(transport, { url, headers, body, cookies: createCookies(), signal, timeout });
      const fault = faultOf(response, role);
      if (!fault) {
        takesOptionalFields &&= optional;
        return read(response);
      }
      if (signal.aborted) return STOPPED;
      if (optional && isBadRequest(response.status)) {
        optional = false;
        continue;
      }
      if (fault.fatal) lasting = { message: fault.message };
      if (!fault.transient || failures >= retries) return { message: fault.message };
      failures++;
      await sleep(fault.retryAfterMs ?? backoffMs(failures), signal);
    }
  }

  return { complete, close: transport.close };
}
