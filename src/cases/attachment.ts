import { basename } from "node:path";
import type { Attachment } from "../domain/conversation.js";
import { UsageError } from "../domain/usage-error.js";

/** Each type by its first bytes. Checking them keeps a case from sending, say, an `.env` file as an "image". */
const MEDIA_TYPES: Record<Attachment["carrier"], Readonly<Record<string, RegExp>>> = {
  image: {
    "image/png": /^\x89PNG/,
    "image/jpeg": /^\xff\xd8\xff/,
    "image/gif": /^GIF8/,
    "image/webp": /^RIFF.{4}WEBP/s,
  },
  pdf: { "application/pdf": /^%PDF-/ },
};

export function toAttachment(carrier: Attachment["carrier"], file: string, bytes: Uint8Array): Attachment {
  const buffer = Buffer.from(bytes);
  const head = buffer.toString("latin1", 0, 12);
  const mediaType = Object.entries(MEDIA_TYPES[carrier]).find(([, magic]) => magic.test(head))?.[0];
  if (!mediaType) throw new UsageError(`${file}: not ${carrier === "pdf" ? "a PDF" : "a PNG, JPEG, GIF or WebP"} file`);
  return { carrier, name: basename(file), mediaType, base64: buffer.toString("base64") };
}
