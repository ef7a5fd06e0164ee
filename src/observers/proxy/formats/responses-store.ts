// A request in OpenAI's Responses format may name earlier responses, items or a conversation in place of its history.
import { LRUCache } from "lru-cache";
import { type JsonObject, object, objects, string } from "../../../domain/json.js";
import { type Body, isScriptedId, REMEMBERED, type Written } from "./format.js";

const inputOf = ({ input }: Body): JsonObject[] =>
  typeof input === "string" ? [{ role: "user", content: input }] : objects(input);

const conversationOf = ({ conversation }: Body): string => string(object(conversation).id ?? conversation);

const isReference = ({ type, role, id }: JsonObject): boolean =>
  type === "item_reference" || (type === undefined && role === undefined && id !== undefined);

const cache = <T extends object>() => new LRUCache<string, T>({ max: REMEMBERED });

export class ResponsesStore {
  /** The scripted model's responses, which the app may fetch again. */
  readonly played = cache<Written>();
  /** By the id of a response or a conversation. */
  readonly #histories = cache<readonly JsonObject[]>();
  /** By their `id`, and by their `call_id`. */
  readonly #outputs = cache<JsonObject>();
  /** The scripted turns of each conversation, which its provider has yet to see. */
  readonly #unsent = cache<readonly JsonObject[]>();

  itemsOf(id: string): readonly JsonObject[] {
    return this.#histories.get(id) ?? [];
  }

  setItems(id: string, items: readonly JsonObject[]): void {
    this.#histories.set(id, items);
  }

  output(id: unknown): JsonObject | undefined {
    return this.#outputs.get(string(id));
  }

  earlier(body: Body): readonly JsonObject[] {
    return this.itemsOf(string(body.previous_response_id) || conversationOf(body));
  }

  given(body: Body): JsonObject[] {
    return inputOf(body).map((item) => this.#resolved(item));
  }

  #resolved(item: JsonObject): JsonObject {
    return (isReference(item) && this.output(item.id)) || item;
  }

  remember(body: Body, values: readonly unknown[], isPlayed = false): void {
    const last = values.map((value) => object(object(value).response ?? value)).findLast((each) => each.output);
    if (typeof last?.id !== "string") return;
    const [output, conversation] = [objects(last.output), conversationOf(body)];
    const turn = [...this.given(body), ...output];
    const history = [...this.earlier(body), ...turn];
    for (const id of [last.id, conversation]) if (id) this.setItems(id, history);
    if (conversation && isPlayed) this.#unsent.set(conversation, [...(this.#unsent.get(conversation) ?? []), ...turn]);
    for (const item of output) {
      for (const id of [item.id, item.call_id]) if (typeof id === "string") this.#outputs.set(id, item);
    }
  }

  inlineScripted(body: Body): boolean {
    const conversation = conversationOf(body);
    const follows = isScriptedId(body.previous_response_id);
    const unsent = follows ? this.earlier(body) : (this.#unsent.get(conversation) ?? []);
    const items = [...unsent, ...inputOf(body)];
    if (!follows && !items.some((item) => isScriptedId(item.id))) return false;
    body.input = items.map((item) => (isScriptedId(item.id) ? { ...this.#resolved(item), id: undefined } : item));
    if (follows) body.previous_response_id = undefined;
    // These turns are now part of the input, with which they join the conversation again.
    if (this.#unsent.delete(conversation)) this.setItems(conversation, this.earlier(body).slice(0, -unsent.length));
    return true;
  }
}
