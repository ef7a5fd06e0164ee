import type { IncomingMessage, ServerResponse } from "node:http";
import { readBody } from "./body.js";
import type { ModelCallListener } from "./exchange.js";
import { chat } from "./formats/chat.js";
import type { Answer, Body, Format } from "./formats/format.js";
import { messagesFormat } from "./formats/messages.js";
import { responsesFormat } from "./formats/responses.js";
import { type ModelResponse, readResponse } from "./model-response.js";
import type { Provider, Relay } from "./provider.js";
import { Refusal, sendJson, sendRefusal } from "./refusal.js";
import { routeOf } from "./routes.js";
import { answerSideRoute } from "./scripted/side-routes.js";
import type { Vendor } from "./types.js";

const UNLISTED: Readonly<Record<Vendor, string>> = {
  openai:
    "The app sent a request in OpenAI's format, but model-proxy lists no URL for it. Add its provider's base URL.",
  anthropic: "The app sent a request in Anthropic's format, but model-proxy lists no URL for it. Add anthropic=URL.",
};

export interface Parts extends ModelCallListener {
  /** Empty if the model is scripted. */
  readonly providers: ReadonlyMap<Vendor, Provider>;
  hideKey(key: string): void;
}

function play(answer: Answer, format: Format, body: Body, response: ServerResponse): ModelResponse {
  const { json, events } = format.write(answer, body);
  format.remember?.(body, [json]);
  if (body.stream === true) response.writeHead(200, { "content-type": "text/event-stream" }).end(events().join(""));
  else sendJson(response, json);
  return "call" in answer ? { text: "", toolCalls: [answer.call] } : { text: answer.text, toolCalls: [] };
}

/** Answers the app's requests. It never rejects. */
export function createHandler({ providers, hideKey, onModelCall, onRefusal }: Parts) {
  const formats = { chat, messages: messagesFormat(), responses: responsesFormat() };

  async function modelCall(relay: Relay, format: Format, provider: Provider | undefined): Promise<void> {
    const { bytes, body } = await readBody(relay.request);
    const request = format.readRequest(body);
    if (!request) throw new Refusal(400, "The request holds no list of messages.");

    await onModelCall({
      body,
      read: () => format.readRequest(body) ?? request,
      play: (answer) => play(answer, format, body, relay.response),
      relay:
        provider &&
        (async (isChanged, onStatus) => {
          const sent = format.inlineScripted?.(body) || isChanged ? Buffer.from(JSON.stringify(body)) : bytes;
          const relayed = await provider.relay({ ...relay, bytes: sent, onStatus });
          const { values, ...read } = readResponse(relayed, format.reader);
          if (values) format.remember?.(body, values);
          return read;
        }),
    });
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = routeOf(request);
    route.keys.forEach(hideKey);
    const provider = providers.get(route.vendor);
    if (!provider && providers.size > 0) throw new Refusal(400, UNLISTED[route.vendor]);
    if (route.format) await modelCall({ request, response, route }, formats[route.format], provider);
    else if (provider) await provider.relay({ request, response, route });
    else sendJson(response, await answerSideRoute(route.path, request));
  }

  return (request: IncomingMessage, response: ServerResponse): Promise<void> =>
    serve(request, response).catch((error: unknown) => {
      const refusal = error instanceof Refusal ? error : new Refusal(400, "The request could not be read.");
      sendRefusal(response, refusal);
      if (request.method !== "POST") return;
      onRefusal(`The model proxy refused a request. ${refusal.message}`);
    });
}
