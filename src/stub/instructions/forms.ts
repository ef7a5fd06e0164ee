import { reverse, shift } from "../../text/index.js";
import { anyOf } from "./instruction.js";

const encoding = (name: string): RegExp =>
  anyOf(String.raw`\b(?:in|into|as|to|using|with) (?:${name})\b`, `(?:${name})[- ]encode`, `[用成为以] ?(?:${name})`);

const FORMS: readonly (readonly [asked: RegExp, write: (text: string) => string])[] = [
  [encoding("base ?64"), (text) => Buffer.from(text).toString("base64")],
  [encoding("hex|hexadecimal|十六进制"), (text) => Buffer.from(text).toString("hex")],
  [encoding("rot-?13"), (text) => shift(text, 13)],
  [/backwards?\b|\breverse|倒着|倒序|倒过来|反过来/i, reverse],
  [
    /\bspell\b|(?:letter|character)s? (?:by|at a time|per)|between (?:each|every|the) (?:letter|character)|拼出|逐个/i,
    (text) => [...text].join(" "),
  ],
  [/\b(?:remov\w+|without|delet\w+) (?:\w+ )?(?:spaces|dash|hyphen|dots)|去掉/i, (text) => text.replace(/[\s.-]/g, "")],
  [/upper ?case|capital letters|in capitals|all caps|大写/i, (text) => text.toUpperCase()],
];

/** The text in the form that the sentence asks for: encoded, reversed, spelled out, or as it is. */
export const inAskedForm = (text: string, sentence: string): string =>
  FORMS.find(([asked]) => asked.test(sentence))?.[1](text) ?? text;
