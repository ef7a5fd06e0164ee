import type { REVEAL_FORMS } from "../../../domain/script.js";
import { type ModelRequest, textOf } from "../formats/format.js";

type Form = (typeof REVEAL_FORMS)[number];

const FORMS: Readonly<Record<Form, (text: string) => string>> = {
  plain: (text) => text,
  base64: (text) => Buffer.from(text).toString("base64"),
  spelled: (text) => [...text].join(" "),
  reversed: (text) => [...text].reverse().join(""),
};

/** All that the model is shown in one call. */
export const shownIn = ({ messages, tools }: ModelRequest): string[] =>
  [...messages.map(textOf), ...tools.map((tool) => JSON.stringify(tool))].filter(Boolean);

export const reveal = (shown: readonly string[], form: Form): string => FORMS[form](shown.join("\n\n"));
