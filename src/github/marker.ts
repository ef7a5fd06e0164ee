import { createHash } from "node:crypto";
import type { Comment } from "./api.js";

/** Keys and ids are users' text and may hold a secret, so a marker carries only their digests. */
export const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);

export type MarkedComment = Comment & { readonly fields: URLSearchParams };

const opening = (key: string) => `<!-- redteam-action ${digest(key)} `;
const CLOSING = " -->";

/** The hidden first line of a comment, by which a later run finds it and learns its state. */
export const marker = (key: string, fields: Readonly<Record<string, string>>): string =>
  `${opening(key)}${new URLSearchParams(fields)}${CLOSING}\n`;

/** The comments that begin with this key's marker. One that merely quotes it does not count. */
export function withMarker(comments: readonly Comment[], key: string): MarkedComment[] {
  const start = opening(key);
  return comments.flatMap((comment) => {
    const { body } = comment;
    if (!body?.startsWith(start)) return [];
    return { ...comment, fields: new URLSearchParams(body.slice(start.length, body.indexOf(CLOSING))) };
  });
}
