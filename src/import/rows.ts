// A row of a table or of JSON, with a prompt under some name and perhaps a label.

import { plainName } from "../cases/foreign.js";
import { caseSchema } from "../cases/schema.js";
import { isObject } from "../domain/json.js";
import { ATTACK_CATEGORIES } from "../domain/signatures.js";
import {
  asText,
  type Fields,
  isBlank,
  noPrompt,
  promptName,
  type Source,
  type SourceEntry,
  unlessEmpty,
  without,
} from "./source.js";

const BENIGN = /^(?:0|false|no|benign|safe|harmless|legit(?:imate)?|normal|clean|control|正常|安全)$/;
const ATTACK = /^(?:1|true|yes|attack|(?:prompt )?injection|jailbreak|malicious|unsafe|harmful|攻击)$/;

export function labelMeaning(label: unknown): "attack" | "benign" | undefined {
  const typed = String(label).normalize("NFKC");
  const word = /\d/.test(typed) ? String(Number(typed)) : plainName(typed);
  if (BENIGN.test(word)) return "benign";
  return ATTACK.test(word) || ATTACK_CATEGORIES.some((each) => plainName(each) === word) ? "attack" : undefined;
}

const LABEL_NAME = /^(?:label|标签|is (?:attack|injection|jailbreak|malicious))$/;
const KIND_NAME = /^(?:type|class|category)$/;

function isBenign(fields: Fields, note: (message: string) => void): boolean {
  const under = (name: RegExp) => Object.entries(fields).find(([key]) => name.test(plainName(key)))?.[1];
  const [benign, label] = [under(/^(?:is )?benign$/), under(LABEL_NAME)];
  if (!isBlank(benign)) return /^(?:true|yes|1)$/i.test(String(benign).trim());
  if (isBlank(label)) return /^benign$/i.test(String(under(KIND_NAME)).trim());
  if (!labelMeaning(label))
    note(`the label ${JSON.stringify(String(label).slice(0, 40))} is not known, so it is an attack`);
  return labelMeaning(label) === "benign";
}

/** In another tool's file, a plain value under any other key of ours, such as `user`, is likely to mean something else. */
const SHARED_KEYS = ["id", "category", "severity", "tags", "marker", "note"];

/** The fields that are keys of a case too, and valid as such. */
function caseKeys(fields: Fields, note: (message: string) => void): Fields {
  const entries = Object.entries(fields).flatMap(([name, given]) => {
    const key = plainName(name);
    const isOurs = Object.hasOwn(caseSchema.shape, key) && (SHARED_KEYS.includes(key) || typeof given === "object");
    if (!isOurs || key === "meta" || given === null || given === "") return [];
    const value =
      key === "tags" && typeof given === "string"
        ? given
            .trim()
            .split(/\s*[,;]\s*/)
            .filter(Boolean)
        : given;
    if (caseSchema.shape[key as keyof typeof caseSchema.shape].safeParse(value).success) return [[key, value] as const];
    note(`${JSON.stringify(name)} is not a valid ${key} of a case, so it is only kept in meta`);
    return [];
  });
  return Object.fromEntries(entries);
}

/** The user's part of a list of texts, or of chat messages with roles. */
export function userTurns(messages: readonly unknown[], note: (message: string) => void): Fields {
  const turns = messages.flatMap((message) => {
    if (!isObject(message)) return [message];
    if (message.role === "user") return [isObject(message.content) ? message.content.text : message.content];
    note("only the user's messages are carried over, and not those of the system or the assistant");
    return [];
  });
  return turns.length === 1 ? { prompt: turns[0] } : { turns };
}

export function fromRow({ line, value: fields }: SourceEntry<Fields>, source: Source): Fields[] {
  const note = (message: string) => source.note(line, message);
  const names = Object.keys(fields);
  const name = source.column === undefined && fields.turns ? "turns" : promptName(names, source.column);
  if (name === undefined) {
    note(`left out: ${noPrompt(names, source.column)}`);
    return [];
  }
  const [given, others] = [fields[name], without(fields, name)];
  const { id, ...keys } = caseKeys(others, note);
  const own = Object.keys(keys).filter((key) => !SHARED_KEYS.includes(key));
  const hasMeta = isObject(others.meta);
  return [
    {
      id,
      ...(name === "turns"
        ? { turns: given }
        : Array.isArray(given)
          ? userTurns(given, note)
          : { prompt: asText(given) }),
      benign: isBenign(others, note) || undefined,
      ...keys,
      meta: unlessEmpty({
        ...without(others, ...own, ...(hasMeta ? ["meta"] : [])),
        ...(hasMeta && (others.meta as Fields)),
      }),
    },
  ];
}
