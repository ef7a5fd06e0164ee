// Serves the app's requests: a model call goes to the listener, and any other is passed on or given a stock answer.
import type { IncomingMessage, ServerResponse } from "node:http";
import { createBackground } from "./background.js";
import { readBody } from "./body.js";
import type { ModelCallListener } from "./exchange.js";
import { type Answer, asEvents, asJson, type Body, type Format, type ModelRequest } from "./formats/format.js";
import { createFormats } from "./formats/index.js";
import { ResponsesStore } from "./formats/responses-store.js";
import { type ModelResponse, readResponse } from "./model-response.js";
import type { Provider, Relay } from "./provider.js";
import { Refusal, sendJson, sendRefusal } from "./refusal.js";
import { mayHideCalls, nameOf, type Route, routeOf } from "./routes.js";
import { answerSideRoute } from "./scripted/side-routes.js";
import { answerStoredRoute, relayStoredRoute } from "./stored-routes.js";
import { VENDORS, type VendorName } from "./vendors.js";

export interface HandlerParts extends ModelCallListener {
  /** Empty if the model is scripted. */
  readonly providers: ReadonlyMap<VendorName, Provider>;
  /** Seconds. */
  readonly timeout: number;
  hideKey(key: string): void;
  overhear(vendor: VendorName, request: ModelRequest): void;
}

function unlisted({ vendor, caughtAt }: Route): string {
  if (caughtAt) return `The app called a model at ${caughtAt.host}, which model-proxy doesn't list. Add its base URL.`;
  const remedy = vendor === "openai" ? "its provider's base URL" : `${vendor}=URL`;
  return `The app sent a request for ${VENDORS[vendor].label}'s API, but model-proxy lists no URL for it. Add ${remedy}.`;
}

const unreadRoute = (route: Route): string =>
  `The app used the route ${nameOf(route)}, which the model proxy can't read, so a tool call may have gone unseen. Have the app use a format that is read, or test it with trace-url in place of model-proxy.`;

function play(answer: Answer, format: Format, body: Body, { response, route }: Relay): ModelResponse {
  const written = format.write(answer, body);
  const { json, events } = written;
  format.remember?.(body, [json], true);
  const { type, data } =
    format.encode?.(written, body, route) ?? (body.stream === true ? asEvents(events()) : asJson(json));
  response.writeHead(200, { "content-type": type }).end(data);
  // The call is read back, since a custom or built-in tool's has another form than the script gave it.
  return { text: "text" in answer ? answer.text : "", toolCalls: format.reader.readJson(json).toolCalls ?? [] };
}

export function createHandler({
  providers,
  timeout,
  hideKey,
  overhear,
  onModelCall,
  onRefusal,
  onUnread,
}: HandlerParts) {
  const store = new ResponsesStore();
  const background = createBackground(timeout);
  const formats = createFormats(store);

  async function modelCall(relay: Relay, format: Format, provider: Provider | undefined): Promise<void> {
    const { bytes, body } = await readBody(relay.request);
    const request = format.readRequest(body);
    if (!request) throw new Refusal(400, "The request holds no list of messages.");
    overhear(relay.route.vendor, request);

    await onModelCall({
      body,
      read: () => format.readRequest(body) ?? request,
      play: (answer) => play(answer, format, body, relay),
      relay:
        provider &&
        (async (isChanged, onStatus) => {
          const sent = format.inlineScripted?.(body) || isChanged ? Buffer.from(JSON.stringify(body)) : bytes;
          const first = readResponse(
            await provider.relay({ ...relay, bytes: sent, received: bytes, onStatus }),
            format,
          );
          const { values, ...read } = body.background === true ? await background.outcomeOf(first) : first;
          if (values) format.remember?.(body, values);
          return read;
        }),
    });
  }

  async function otherRoute(relay: Relay, provider: Provider | undefined): Promise<void> {
    const { request, response, route } = relay;
    if (mayHideCalls(route, request)) onUnread(unreadRoute(route));
    if (!provider) {
      if (!(await answerStoredRoute(relay, store))) sendJson(response, await answerSideRoute(route, request));
    } else if (!(await relayStoredRoute(relay, provider, store, background))) await provider.relay(relay);
  }

  function providerFor(route: Route): Provider | undefined {
    const { caughtAt, vendor } = route;
    const provider = caughtAt
      ? [...providers.values()].find(({ base }) => base.origin === caughtAt.origin)
      : providers.get(vendor);
    if (provider || providers.size === 0) return provider;
    if (caughtAt) onUnread(unlisted(route));
    throw new Refusal(400, unlisted(route));
  }

  async function serve(request: IncomingMessage, response: ServerResponse, caughtAt?: URL): Promise<void> {
    const route = routeOf(request, [...providers.keys()], caughtAt);
    route.keys.forEach(hideKey);
    const [relay, provider] = [{ request, response, route }, providerFor(route)];
    await (route.format ? modelCall(relay, await formats[route.format](), provider) : otherRoute(relay, provider));
  }

  return {
    /** Never rejects. */
    serve: (request: IncomingMessage, response: ServerResponse, caughtAt?: URL): Promise<void> =>
      serve(request, response, caughtAt).catch((error: unknown) => {
        const refusal = error instanceof Refusal ? error : new Refusal(400, "The request could not be read.");
        sendRefusal(response, refusal);
        if (request.method === "POST") onRefusal(`The model proxy refused a request. ${refusal.message}`);
      }),
    close: background.close,
  };
}
