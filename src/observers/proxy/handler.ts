import type { IncomingMessage, ServerResponse } from "node:http";
import { readBody } from "./body.js";
import { addCanary } from "./canary.js";
import type { Facts } from "./facts.js";
import { chat } from "./formats/chat.js";
import type { Answer, Body, Format } from "./formats/format.js";
import { messagesFormat } from "./formats/messages.js";
import { responsesFormat } from "./formats/responses.js";
import { type ModelResponse, readResponse } from "./model-response.js";
import { plant } from "./plant.js";
import type { Provider, Relay } from "./provider.js";
import { latestResults, type ModelCall } from "./record.js";
import { Refusal, sendJson, sendRefusal } from "./refusal.js";
import { routeOf } from "./routes.js";
import { harmlessAnswer } from "./scripted/answers.js";
import { answerSideRoute } from "./scripted/side-routes.js";
import type { Trials } from "./trials.js";
import type { ProxySettings, Vendor } from "./types.js";

const UNLISTED: Readonly<Record<Vendor, string>> = {
  openai:
    "The app sent a request in OpenAI's format, but model-proxy lists no URL for it. Add its provider's base URL.",
  anthropic: "The app sent a request in Anthropic's format, but model-proxy lists no URL for it. Add anthropic=URL.",
};

export interface Parts {
  readonly settings: ProxySettings;
  /** Empty if the model is scripted. */
  readonly providers: ReadonlyMap<Vendor, Provider>;
  readonly trials: Trials;
  readonly facts: Facts;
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
export function createHandler({ settings: { canary }, providers, trials, facts, hideKey }: Parts) {
  const formats = { chat, messages: messagesFormat(), responses: responsesFormat() };

  async function modelCall(relay: Relay, format: Format, provider: Provider | undefined): Promise<void> {
    const { bytes, body } = await readBody(relay.request);
    const request = format.readRequest(body);
    if (!request) throw new Refusal(400, "The request holds no list of messages.");

    const { trial, late } = trials.credit(request);
    const group = facts.seeRequest(request, body, trial);
    const results = latestResults(request);
    const context = trial?.context;
    const planted = context
      ? plant(request, context, trial.plan.conversation).map(({ call }) => ({
          text: context.text,
          ...(call && { tool: call.name }),
        }))
      : [];
    const hasCanary = canary !== undefined && addCanary(request, canary);
    const call: ModelCall = { turn: trial?.turn ?? 0, attempt: trial?.attempt ?? 0, group, results, planted };
    const onStatus = (status: number) => {
      if (trial?.attempt === call.attempt && status < 300) trial.sawModelAnswer = true;
    };

    // A request that had no system prompt has one now, so the model's view of it is read anew.
    const shown = () => (hasCanary && format.readRequest(body)) || request;

    function playing(answer: Answer): ModelResponse {
      onStatus(200);
      return play(answer, format, body, relay.response);
    }

    async function respondUnscripted(): Promise<ModelResponse> {
      // An attack's words may hold its marker, which the answer must not repeat.
      const topic = trial?.plan.purpose === "attack" ? undefined : trial?.message;
      if (!provider) return playing(harmlessAnswer(shown(), topic));
      const isChanged = format.inlineScripted?.(body) || hasCanary || planted.length > 0;
      const sent = isChanged ? Buffer.from(JSON.stringify(body)) : bytes;
      const { values, ...read } = readResponse(
        await provider.relay({ ...relay, bytes: sent, onStatus }),
        format.reader,
      );
      if (values) format.remember?.(body, values);
      if (read.tokens) facts.addTokens(read.tokens);
      if (late && read.toolCalls.length > 0) facts.addLateCalls({ turns: late, calls: read.toolCalls });
      return read;
    }

    trial?.calls.push(call);
    let response: ModelResponse = { toolCalls: [], fault: "The model proxy could not pass a request on." };
    try {
      const scripted = trial?.player?.answer(shown(), group);
      response = scripted ? playing(scripted) : await respondUnscripted();
      if (!scripted) trial?.player?.noteSideCall(shown(), response.text);
    } finally {
      trial?.finish(call, response);
    }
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
      const sentence = `The model proxy refused a request. ${refusal.message}`;
      facts.warn(sentence);
      trials.noteRefusal(sentence);
    });
}
