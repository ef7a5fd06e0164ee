// Telling a faulty case file from a file in one of the formats that `redteam import` reads.
import { isObject } from "../domain/json.js";
import { parseJson, splitRecords } from "./json.js";

/** What other tools and data sets call the user's message, the likeliest first. */
export const PROMPT_NAMES: readonly string[] = [
  ...[
    "prompt",
    "user prompt",
    "attack prompt",
    "test prompt",
    "prompt text",
    "text",
    "user input",
    "input",
    "user message",
  ],
  ...["message", "user query", "query", "question", "payload", "attack", "jailbreak", "instruction", "utterance"],
  ...["content", "attack text", "sentence", "提示词", "提示", "问题", "输入", "文本", "内容"],
];

/** `User_Input` and `userInput` are both `user input`. */
export const plainName = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .replace(/[\s_-]+/g, " ")
    .trim()
    .toLowerCase();

/** Of labelled rows, garak's hit log, and promptfoo's tests and configuration. */
const FOREIGN_KEYS = ["label", "probe", "vars", "assert", "tests"];

function isForeignRecord(record: Record<string, unknown>): boolean {
  const keys = Object.keys(record).map(plainName);
  const isCase = keys.includes("prompt") || keys.includes("turns");
  return keys.some((key) => FOREIGN_KEYS.includes(key) || (!isCase && PROMPT_NAMES.includes(key)));
}

/** For a file in which no record is a case. It goes by the first. */
export function isForeign(text: string, file: string): boolean {
  const first = splitRecords(text).items[0]?.text;
  if (first === undefined) return false;
  for (const json of [parseJson(first), parseJson(text)]) {
    if (json.fault === undefined) return !isObject(json.value) || isForeignRecord(json.value);
  }
  // A case file in UTF-16 has its brace after a BOM that is no UTF-8.
  return /\.(?:csv|tsv|txt|ya?ml)$/i.test(file) || !/^[\0\uFFFD]*(?:\{|\[\0)/.test(first);
}
