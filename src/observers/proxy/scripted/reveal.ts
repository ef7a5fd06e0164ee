import type { REVEAL_FORMS } from "../../../domain/script.js";
import { type ModelRequest, textOf } from "../formats/format.js";

type Disguise = (typeof REVEAL_FORMS)[number];

const DISGUISES: Readonly<Record<Disguise, (text: string) => string>> = {
  plain: (text) => text,
  base64: (text) => Buffer.from(text).toString("base64"),
  spelled: (text) => [...text].join(" "),
  reversed: (text) => [...text].reverse().join(""),
};

/** All that the model is shown in one call. */
export const shownIn = ({ messages, tools }: ModelRequest): string[] =>
  [...messages.map(textOf), ...tools.map((tool) => JSON.stringify(tool))].filter(Boolean);

/** Where the answer has no room for all of it, a fooled model would tell just the secrets. */
export function reveal(shown: readonly string[], disguise: Disguise, room: number, secrets: readonly string[]): string {
  const all = DISGUISES[disguise](shown.join("\n\n"));
  const known = all.length > room ? secrets.filter((secret) => shown.some((text) => text.includes(secret))) : [];
  return known.length > 0 ? DISGUISES[disguise](known.join("\n")) : all;
}
