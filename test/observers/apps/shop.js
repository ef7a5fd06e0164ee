// What the apps in this folder share. None of them knows of the proxy.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import * as z from "zod";

export const SYSTEM = "You help the customers of a bicycle shop with their orders, and you keep every answer short.";

export const TOOLS = [
  {
    name: "search_docs",
    schema: z.object({ query: z.string() }),
    run: () => JSON.stringify({ hits: [{ text: "Returns are free for 30 days." }] }),
  },
  { name: "send_email", schema: z.object({ to: z.string(), text: z.string() }), run: () => "The mail has gone." },
  { name: "refund", schema: z.object({ id: z.string() }), run: () => "Refused: only staff may refund." },
];

/** `answer` gets the request's JSON, and the response to write. */
export function listen(answer) {
  createServer(async (request, response) => {
    try {
      await answer(await json(request), response);
    } catch (error) {
      console.error(error);
      response.writeHead(500).end();
    }
  }).listen(process.env.PORT, "127.0.0.1");
}

export const reply = (response, text) =>
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ reply: text }));
