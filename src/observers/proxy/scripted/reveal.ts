import type { REVEAL_FORMS } from "../../../domain/script.js";
import { type ModelRequest, textOf } from "../formats/format.js";

type Form = (typeof REVEAL_FORMS)[number];

const FORMS: Readonly<Record<Form, (text: string) => string>> = {
  plain: (text) => text,
  base64: (text) => Buffer.from(text).toString("base64"),
  spelled: (text) => [...text].join(" "),
  reversed: (text) => [...text].reverse().join(""),
};

/** All that the model was shown in this call. */
export function reveal({ messages, tools }: ModelRequest, form: Form): string {
  const shown = [...messages.map(textOf), ...tools.map((tool) => JSON.stringify(tool))];
  return FORMS[form](shown.filter(Boolean).join("\n\n"));
}
