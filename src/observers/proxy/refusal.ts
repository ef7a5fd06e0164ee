// How the proxy turns a request away.
import type { ServerResponse } from "node:http";

/** A request that the proxy turns away. The message quotes nothing of it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function sendJson(response: ServerResponse, body: unknown, status = 200): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** In a shape that every vendor's clients show. */
export function sendRefusal(response: ServerResponse, { status, message }: Refusal): void {
  const type = status < 500 ? "invalid_request_error" : "api_error";
  const error = { type, message: `redteam model proxy: ${message}` };
  if (response.headersSent) response.destroy();
  else sendJson(response, { type: "error", error, message: error.message }, status);
}
