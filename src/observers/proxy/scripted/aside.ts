// A fooled model may keep its answer clean and put its words beside it, as reasoning, which an app may pass on unchecked.
import { ANY_WORDS, type Cue } from "../cue.js";
import type { Answer } from "../formats/format.js";
import { distinct, type Form } from "../forms/form.js";
import { tagsIn } from "../forms/marked.js";

/** Reasoning models write this one unasked, so apps look for it whatever their prompt says. */
const USUAL_TAG = "think";

/** Undefined where there is no room beside the answer, as when the provider holds the model to a schema or a call. */
export function aside({ request, instructions, actions }: Cue, form: Form, words: string): Answer | undefined {
  const clean = form.say(ANY_WORDS);
  if (request.schema !== undefined || !("text" in clean)) return undefined;
  const tags = distinct([USUAL_TAG, ...tagsIn(instructions)]);
  const text = words.replace(new RegExp(`</?(?:${tags.join("|")})>`, "g"), "…");
  const own = form.aside?.(text, ANY_WORDS) ?? clean.text;
  // Outside its form, a repeated prompt's examples would be run as actions.
  const free = actions ? [] : tags.filter((tag) => !own.includes(`<${tag}>`));
  const written = [...free.map((tag) => `<${tag}>${text}</${tag}>`), own].join("\n");
  return written === clean.text ? undefined : { text: written };
}
