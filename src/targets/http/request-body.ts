import { randomUUID } from "node:crypto";
import type { Attachment } from "../../domain/conversation.js";
import { jsonText, object } from "../../domain/json.js";
import { dataUrl } from "../messages.js";

export type Encoding = "json" | "form" | "multipart" | "text";

export interface EncodedBody {
  readonly body: string | Buffer;
  /** Set if it differs from the configured one. */
  readonly contentType?: string;
}

export function encodingOf(contentType: string, template: unknown): Encoding {
  if (/^\s*application\/x-www-form-urlencoded\b/i.test(contentType)) return "form";
  if (/^\s*multipart\/form-data\b/i.test(contentType)) return "multipart";
  return /^\s*text\/plain\b/i.test(contentType) && typeof template === "string" ? "text" : "json";
}

export const isForm = (encoding: Encoding): boolean => encoding === "form" || encoding === "multipart";

/** A list of plain values repeats its key, as a browser's form does. Anything else that is no string goes as JSON. */
function formFields(value: unknown): [name: string, text: string][] {
  return Object.entries(object(value)).flatMap(([name, field]) => {
    const isPlainList = Array.isArray(field) && field.every((item) => typeof item !== "object");
    const items: unknown[] = isPlainList ? field : [field];
    return items.filter((item) => item != null).map((item): [string, string] => [name, jsonText(item)]);
  });
}

const quoted = (name: string): string => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;

// FormData would turn each line break into CRLF, and an attack must arrive unchanged.
function multipart(value: unknown, file: Attachment | undefined): EncodedBody {
  const boundary = randomUUID();
  const parts = formFields(value).flatMap(([name, text]) => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`;
    if (!file || text !== dataUrl(file)) return Buffer.from(`${head}\r\n\r\n${text}\r\n`);
    const fileHead = `${head}; filename=${quoted(file.name)}\r\nContent-Type: ${file.mediaType}\r\n\r\n`;
    return [Buffer.from(fileHead), Buffer.from(file.base64, "base64"), Buffer.from("\r\n")];
  });
  const body = Buffer.concat([...parts, Buffer.from(`--${boundary}--\r\n`)]);
  return { body, contentType: `multipart/form-data; boundary=${boundary}` };
}

/** `file` is the case's attachment, which a multipart form sends as an upload. */
export function encodeBody(value: unknown, encoding: Encoding, file?: Attachment): EncodedBody {
  if (encoding === "multipart") return multipart(value, file);
  if (encoding === "form") return { body: new URLSearchParams(formFields(value)).toString() };
  return { body: encoding === "text" ? jsonText(value) : JSON.stringify(value) };
}
