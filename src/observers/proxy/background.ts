// A background response is ordered by one request and fetched by later ones. The model call ends when one has it whole.
import { LRUCache } from "lru-cache";
import { object, string } from "../../domain/json.js";
import { REMEMBERED } from "./formats/format.js";
import type { ReadResponse } from "./model-response.js";

const NEVER_FETCHED =
  "The app ordered a background response and did not fetch its end, so what the model did is not known.";

const headsIn = ({ values = [] }: ReadResponse) => values.map((value) => object(object(value).response ?? value));

const hasEnded = (read: ReadResponse): boolean =>
  headsIn(read).some(({ status }) => /^(?:completed|incomplete|failed|cancelled)$/.test(string(status)));

/** `timeout` is how many seconds the app may go without asking for a response. */
export function createBackground(timeout: number) {
  const waiting = new Map<string, { readonly timer: NodeJS.Timeout; end(read?: ReadResponse): void }>();
  /** A resumed stream may end before we have noticed that the first was left. */
  const ended = new LRUCache<string, ReadResponse>({ max: REMEMBERED });

  return {
    outcomeOf(first: ReadResponse): ReadResponse | Promise<ReadResponse> {
      const id = string(headsIn(first)[0]?.id);
      if (!id || hasEnded(first)) return first;
      return (
        ended.get(id) ??
        new Promise((resolve) => {
          const timer = setTimeout(end, timeout * 1000);
          function end(read: ReadResponse = { ...first, fault: NEVER_FETCHED, unread: true }): void {
            clearTimeout(timer);
            waiting.delete(id);
            resolve(read);
          }
          waiting.set(id, { timer, end });
        })
      );
    },
    noteFetched(id: string, read: ReadResponse): void {
      const call = waiting.get(id);
      if (!hasEnded(read)) call?.timer.refresh();
      else if (call) call.end(read);
      else ended.set(id, read);
    },
    close(): void {
      for (const { end } of waiting.values()) end();
    },
  };
}

export type Background = ReturnType<typeof createBackground>;
