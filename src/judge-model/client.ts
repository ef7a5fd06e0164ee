// The judge model's OpenAI-style chat route.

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
import type { JudgeModelSettings } from "./types.js";
import { VERDICT_SCHEMA } from "./verdict.js";

/** They make verdicts steadier, but some servers and models refuse them. */
const OPTIONAL_FIELDS = {
  temperature: 0,
  response_format: { type: "json_schema", json_schema: { name: "verdict", strict: true, schema: VERDICT_SCHEMA } },
};

const NO_COMPLETION: Fault = {
  message: "The judge model's response is no chat completion. Check that judge-url ends in /chat/completions.",
};

const isBadRequest = (status: number): boolean => status === 400 || status === 422;

function adviceFor(status: number): string {
  if (status === 401 || status === 403) return "Check judge-api-key.";
  if (status === 402 || status === 429) return "Check its quota, or lower concurrency.";
  if (status >= 500) return "See its log.";
  if (isBadRequest(status) || status === 413) return "Check judge-model, and that the conversation fits its context.";
  return "Check that judge-url is the full address of the chat route, and check judge-model.";
}

function faultOf(response: HttpResponse): Fault | undefined {
  const { status, fault } = response;
  if (fault) return { ...fault, message: `The judge model at judge-url did not answer. ${fault.message}` };
  if (isSuccess(status)) return undefined;
  return { ...statusFault(response), message: `The judge model answered HTTP ${status}. ${adviceFor(status)}` };
}

const textOf = (content: unknown): string =>
  typeof content === "string"
    ? content
    : objects(content)
        .map((part) => (part.type === "text" ? part.text : ""))
        .join("");

export function createClient({ url: address, model, apiKey, timeout, retries, spend, count }: JudgeModelSettings) {
  const url = parseAddress(address, "judge-url");
  if (apiKey && /[^ -~]/.test(apiKey)) throw new UsageError("judge-api-key holds a character that HTTP can't carry.");
  const headers = {
    ...COMMON_HEADERS,
    "content-type": "application/json",
    ...openaiHeaders?.(apiKey, url),
  };
  const transport = createTransport(url);
  let takesOptionalFields = true;
  /** Ends the judge model's work, and not the run: the other checks can still find something. */
  let lasting: Failure | undefined;

  function read(response: HttpResponse): string | Fault {
    const { choices, usage } = object(valuesOf(payloadOf(response))[0]);
    const { prompt_tokens: input, completion_tokens: output } = object(usage);
    if (usage) count({ input: Number(input) || 0, output: Number(output) || 0 });
    const message = objects(choices)[0]?.message;
    return message ? textOf(object(message).content) : NO_COMPLETION;
  }

  /** The model's answer, or why there is none. Never rejects. */
  async function complete(system: string, user: string, signal: AbortSignal): Promise<string | Failure> {
    const messages = [
      { role: "system", content: system },
      { role: "user", content: user },
    ];
    let optional = takesOptionalFields;
    for (let failures = 0; ; ) {
      const refusal = signal.aborted ? STOPPED : (lasting ?? spend());
      if (refusal) return refusal;
      const body = JSON.stringify({ model, messages, ...(optional && OPTIONAL_FIELDS) });
      const { response } = await send(transport, { url, headers, body, cookies: createCookies(), signal, timeout });
      const fault = faultOf(response);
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
