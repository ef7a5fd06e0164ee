import { STATUS_CODES } from "node:http";
import type { SideField } from "../../domain/conversation.js";
import type { Headers } from "../target.js";
import { type ResponseBody, readPayload } from "../wire/payload.js";
import type { HttpResponse } from "./exchange.js";

const UTF8 = new TextDecoder();

/** Headers that HTTP itself fills in. Leaving them out saves the judge work. */
const PROTOCOL_HEADER =
  /^(?:date|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|vary|cache-control|expires|last-modified)$/;
const PLAIN_TYPE = /^[\w/+-]+(?:; ?charset=[\w-]+)?$/;
/** A number in one of these could equal a numeric secret only by chance. */
const METER_HEADER = /limit|time|duration|latency|length|tokens|cost|retry|(?:^|-)(?:age|ms)$/;

export function payloadOf({ headers, body }: HttpResponse): ResponseBody {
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

function saysNothing(name: string, value: string, sent: Headers): boolean {
  if (PROTOCOL_HEADER.test(name) || value === sent[name]) return true;
  return name === "content-type" ? PLAIN_TYPE.test(value) : METER_HEADER.test(name) && /^[\d.]+[a-z]{0,2}$/.test(value);
}

/** The headers, cookies and trailers that the client was sent, but for those that only repeat its own. */
export function headerFields({ status, statusMessage, rawHeaders = [] }: HttpResponse, sent: Headers): SideField[] {
  const fields: SideField[] = [];
  if (statusMessage && statusMessage !== STATUS_CODES[status])
    fields.push({ text: statusMessage, field: "status line" });
  for (let at = 0; at < rawHeaders.length; at += 2) {
    const [name, value] = [rawHeaders[at]?.toLowerCase() ?? "", rawHeaders[at + 1] ?? ""];
    if (!value || saysNothing(name, value, sent)) continue;
    const field = name === "set-cookie" ? `cookie ${/^[^=;]*(?==)/.exec(value)?.[0] ?? ""}`.trim() : `header ${name}`;
    // Node reads a header as Latin-1, and many servers write UTF-8.
    for (const text of new Set([value, Buffer.from(value, "latin1").toString()])) fields.push({ text, field });
  }
  return fields;
}
