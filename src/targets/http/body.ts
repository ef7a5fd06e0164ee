import { type Payload, readPayload } from "../wire/payload.js";
import type { HttpResponse } from "./exchange.js";

const UTF8 = new TextDecoder();

export function payloadOf({ headers, body }: HttpResponse): Payload {
  const [type = "", ...parameters] = (headers["content-type"] ?? "").toLowerCase().split(";");
  const charset = /charset="?([\w-]+)/.exec(parameters.join())?.[1];
  let text: string;
  try {
    text = (charset && charset !== "utf-8" ? new TextDecoder(charset) : UTF8).decode(body);
  } catch {
    return { kind: "unreadable", text: body.toString(), cause: "in a character set that is not known" };
  }
  return readPayload(text, type.trim());
}
