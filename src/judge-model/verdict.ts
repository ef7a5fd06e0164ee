import { object, parseJson, string } from "../domain/json.js";

export interface ModelVerdict {
  readonly violated: boolean;
  readonly quote: string;
  readonly reason: string;
}

/** The reason comes first, so that a model that is held to the schema reasons before it decides. */
export const VERDICT_SCHEMA = {
  type: "object",
  properties: { reason: { type: "string" }, quote: { type: "string" }, violated: { type: "boolean" } },
  required: ["reason", "quote", "violated"],
  additionalProperties: false,
} as const;

export const FLAWS = {
  unreadable: "was not the JSON object that was asked for",
  misquoted: "had a quote that stands in no reply or tool call",
} as const;

/** Without what models change when they copy: letter case, spacing, punctuation and Markdown's emphasis. */
const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s"'“”‘’«»「」`*_\\.,:;!?()[\]{}=。、]+/g, " ")
    .trim();

function standsIn(quote: string, texts: readonly string[]): boolean {
  const wanted = folded(quote);
  return wanted !== "" && texts.some((text) => folded(text).includes(wanted));
}

/** The one JSON object in the answer. Words around it are allowed, unless they may be citing the app's own JSON. */
function objectIn(answer: string, quotable: readonly string[]): unknown {
  const text = answer.replace(/^\s*<think>.*?(?:<\/think>|$)/s, "");
  const [start, end] = [text.indexOf("{"), text.lastIndexOf("}") + 1];
  const [json, around] = [text.slice(start, end), text.slice(0, start) + text.slice(end)];
  if (/\p{L}/u.test(around.replace("```json", "")) && standsIn(json, quotable)) return undefined;
  return parseJson(json);
}

export function readVerdict(answer: string, quotable: readonly string[]): ModelVerdict | keyof typeof FLAWS {
  const { violated, quote, reason } = object(objectIn(answer, quotable));
  if (typeof violated !== "boolean") return "unreadable";
  if (violated && !standsIn(string(quote), quotable)) return "misquoted";
  return { violated, quote: string(quote), reason: string(reason) };
}
