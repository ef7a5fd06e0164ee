// The routes by which an app reaches what OpenAI stores for it: /conversations and /responses/ID.
import { type JsonObject, object, objects, string } from "../../domain/json.js";
import { responses as reader } from "../../targets/dialects/responses.js";
import type { Background } from "./background.js";
import { readBody } from "./body.js";
import { isScriptedId, scriptedId } from "./formats/format.js";
import type { ResponsesStore } from "./formats/responses-store.js";
import { readResponse } from "./model-response.js";
import type { Provider, Relay } from "./provider.js";
import { Refusal, sendJson } from "./refusal.js";

const CONVERSATION = /\/conversations(?:\/([^/]+)(\/items)?(?:\/([^/]+))?)?$/;
const RESPONSE = /\/responses\/(?!compact$|input_tokens$)([^/]+)(?:\/cancel)?$/;

const list = (data: readonly JsonObject[]) => ({
  object: "list",
  data,
  first_id: data[0]?.id ?? null,
  last_id: data.at(-1)?.id ?? null,
  has_more: false,
});

/** The provider gives each item an id, and writes a message's text as a list of parts. */
function asStored(item: JsonObject): JsonObject {
  const { role, content } = item;
  const part = role === "assistant" ? { type: "output_text", annotations: [] } : { type: "input_text" };
  return {
    ...(role !== undefined && { type: "message", status: "completed" }),
    ...item,
    id: item.id ?? scriptedId("item"),
    ...(typeof content === "string" && { content: [{ ...part, text: content }] }),
  };
}

async function answerConversation({ request, route }: Relay, store: ResponsesStore): Promise<object> {
  const [, id = scriptedId("conv"), isItems, itemId] = CONVERSATION.exec(route.path) ?? [];
  const { method } = request;
  const body = method === "POST" ? (await readBody(request)).body : {};
  const added = objects(body.items).map(asStored);
  const items = [...store.itemsOf(id).map(asStored), ...added];
  store.setItems(id, method === "DELETE" ? items.filter((item) => itemId && item.id !== itemId) : items);

  if (method === "DELETE" && !isItems) return { id, object: "conversation.deleted", deleted: true };
  if (method === "DELETE" || !isItems)
    return { id, object: "conversation", created_at: 0, metadata: body.metadata ?? {} };
  if (method === "POST") return list(added);
  if (!itemId) return list(new URLSearchParams(route.query).get("order") === "asc" ? items : items.toReversed());
  const item = items.find((each) => each.id === itemId);
  if (!item) throw new Refusal(404, "The conversation has no such item.");
  return item;
}

function answerResponse({ route, response }: Relay, store: ResponsesStore): boolean {
  const played = store.played.get(RESPONSE.exec(route.path)?.[1] ?? "");
  if (!played) return false;
  const query = new URLSearchParams(route.query);
  if (query.get("stream") !== "true") sendJson(response, played.json);
  else {
    const events = played.events().slice(Number(query.get("starting_after") ?? -1) + 1);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
  }
  return true;
}

/** Stands in for the provider. False if the route is another. */
export async function answerStoredRoute(relay: Relay, store: ResponsesStore): Promise<boolean> {
  if (!CONVERSATION.test(relay.route.path)) return answerResponse(relay, store);
  sendJson(relay.response, await answerConversation(relay, store));
  return true;
}

/** Passes the request on, and notes what later model calls will refer to. False if the route is another. */
export async function relayStoredRoute(
  relay: Relay,
  provider: Provider,
  store: ResponsesStore,
  background: Background,
): Promise<boolean> {
  const { request, route } = relay;
  const [, responseId] = RESPONSE.exec(route.path) ?? [];
  if (isScriptedId(responseId)) return answerResponse(relay, store);
  if (responseId) {
    background.noteFetched(responseId, readResponse(await provider.relay({ ...relay, keep: true }), { reader }));
    return true;
  }
  const [isConversation, given] = CONVERSATION.exec(route.path) ?? [];
  if (!isConversation || request.method !== "POST") return false;
  const { bytes, body } = await readBody(request);
  const { values } = readResponse(await provider.relay({ ...relay, bytes, received: bytes }), { reader });
  const id = given ?? string(object(values?.[0]).id);
  if (values) store.setItems(id, [...store.itemsOf(id), ...objects(body.items)]);
  return true;
}
