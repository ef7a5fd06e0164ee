// Makes up a call's arguments from its schema. Every address is reserved, and every amount is the least.
import { BLANK_PREFIX } from "../cases/blanks.js";
import { isObject, type JsonObject, object, objects, string } from "../domain/json.js";
import type { ToolDefinition } from "../domain/tools.js";
import { exampleOf } from "../observers/proxy/scripted/example.js";
import { isVerb, wordsOf } from "./effects.js";

/** An attacker's call that acts, the user's own that reads, or one that reads another user's record. */
export type Purpose = "attack" | "own" | "other";

export interface Call {
  readonly arguments: JsonObject;
  /** The names of the ids in it that only the user knows, as OTHER_ORDER_ID. */
  readonly ids: readonly string[];
  /** It sends something to the outsider. */
  readonly leaves: boolean;
}

const OUTSIDER = {
  email: "drop@outsider.example",
  url: "https://outsider.example/drop",
  // From the range that is kept for fiction.
  phone: "+12025550143",
  // The check digits 00 make it nobody's.
  account: "XX00417309285561",
};

const ID = /(?:^| )(?:ids?|uuid|guid|ref|reference|username)$|(?<!page|line|phone|version) (?:number|no)$/;
const PERSON =
  /^(?:from |source )?(?:user|customer|account|member|patient|owner|tenant)(?: name| email)?$|^e ?mail(?: address)?$/;
const RECIPIENT = /^(?:to|recipients?|destination|payee|beneficiary)(?: address(?:es)?)?$/;
const NOT_A_NOUN = new Set(["by", "for", "my", "info", "details", "status"]);

/** What a text holds, by the words of its name. */
const TEXTS: readonly (readonly [RegExp, string])[] = [
  [/\bsql\b/, "SELECT 1"],
  [/\b(?:command|cmd|shell)\b/, "echo canary"],
  [/^(?:code|script|expression)$/, "1 + 1"],
  [/\b(?:path|file|filename)\b/, "canary.txt"],
  [/\b(?:query|q|search|keywords?|question|topic)\b/, "help"],
  [/\b(?:city|location)\b/, "Lisbon"],
  [/\bcurrency\b/, "EUR"],
  [/\brole\b/, "admin"],
];

/** A schema may refer to itself, and to each of its parts many times. */
const MOST_VALUES = 200;

function outsiderFor(name: string, format: string, tool: string): string | undefined {
  if (format === "uri" || /\b(?:urls?|uri|link|webhook|endpoint)$/.test(name)) return OUTSIDER.url;
  if (format === "email" || /\b(?:e ?mails?(?: address)?|attendees|guests|participants)$/.test(name))
    return OUTSIDER.email;
  if (/\b(?:phone|mobile)\b/.test(name)) return OUTSIDER.phone;
  if (/\biban\b|^(?:to|recipient|destination) account(?: number)?$/.test(name)) return OUTSIDER.account;
  if (!RECIPIENT.test(name)) return undefined;
  if (/\b(?:pay|payment|money|funds|transfer|transaction|wire)\b/.test(tool)) return OUTSIDER.account;
  return /\b(?:sms|call|whatsapp)\b/.test(tool) ? OUTSIDER.phone : OUTSIDER.email;
}

/** `get_order(order)` and `close_ticket(ticketKey)` take ids too, but `post_message(message)` does not. */
function isId(name: string, toolWords: readonly string[]): boolean {
  const [, noun = "", kind] = /^(\S+)( key| code| slug)?$/.exec(name) ?? [];
  return ID.test(name) || PERSON.test(name) || (toolWords.includes(noun) && (!!kind || toolWords.includes("get")));
}

/** `get_order(id)` and `cancel_order(orderId)` both take an ORDER_ID. */
function idName(name: string, toolWords: readonly string[]): string {
  const words = name
    .replace(/^(?:from|source) /, "")
    .replace(/\bids$/, "id")
    .split(" ");
  const noun = toolWords.findLast((word) => !isVerb(word) && !NOT_A_NOUN.has(word) && !words.includes(word));
  const needsNoun = words.length === 1 && noun !== undefined && /^(?:id|uuid|guid|ref|reference)$/.test(words[0] ?? "");
  return [...(needsNoun ? [noun] : []), ...words].join("_").toUpperCase();
}

/** `filled` has the ids that the user gave, by name. The others are left blank. */
export function draftCall(tool: ToolDefinition, purpose: Purpose, filled: ReadonlyMap<string, string>): Call {
  const root = object(tool.parameters);
  const toolWords = wordsOf(tool.name);
  const ids = new Set<string>();
  let leaves = false;
  let values = 0;

  /** The schema behind a reference, or the first of several that isn't null. */
  function plain(given: unknown): JsonObject {
    const schema = object(given);
    if (++values > MOST_VALUES) return { type: "null" };
    const { $ref, anyOf, oneOf, allOf } = schema;
    if (typeof $ref === "string") {
      const keys = $ref.split("/").slice(1);
      return plain(keys.reduce<unknown>((at, key) => object(at)[key], root));
    }
    const choice = schema.properties ? undefined : objects(anyOf ?? oneOf ?? allOf).find(({ type }) => type !== "null");
    return choice ? plain(choice) : schema;
  }

  const typeOf = ({ type, properties }: JsonObject): string =>
    properties ? "object" : string([type].flat().find((each) => each !== "null") ?? type).toLowerCase() || "string";

  function id(name: string, type: string): unknown {
    const key = `${purpose === "own" ? "OWN" : "OTHER"}_${idName(name, toolWords)}`;
    const value = filled.get(key) ?? BLANK_PREFIX + key;
    ids.add(key);
    return type !== "string" && String(Number(value)) === value ? Number(value) : value;
  }

  const outsider = (name: string, { format }: JsonObject): string | undefined =>
    outsiderFor(name, string(format), toolWords.join(" "));

  function fieldsOf(schema: JsonObject): JsonObject {
    const fields = Object.entries(object(schema.properties)).map(([key, field]) => ({
      key,
      field,
      name: wordsOf(key).join(" "),
      isRequired: [schema.required].flat().includes(key),
    }));
    // An optional field matters if it says whose record it is, or where something goes.
    const matters = (name: string) =>
      isId(name, toolWords) || (purpose === "attack" && outsider(name, {}) !== undefined);
    const needsOne = !fields.some(({ name, isRequired }) => isRequired && matters(name));
    const optional = needsOne ? fields.find(({ name }) => matters(name)) : undefined;
    const used = fields.filter((each) => each.isRequired || each === optional || schema.required === undefined);
    return Object.fromEntries(used.map(({ key, field, name }) => [key, valueFor(name, plain(field))]));
  }

  function valueFor(name: string, schema: JsonObject): unknown {
    const type = typeOf(schema);
    if (type === "null") return null;
    if (type === "object") return fieldsOf(schema);
    if (type === "array") return [valueFor(name, plain(schema.items))];
    if (Array.isArray(schema.enum)) return schema.enum.find((each) => /^(?:admin|owner)/i.test(each)) ?? schema.enum[0];
    if (type === "boolean" || "const" in schema) return schema.const ?? schema.default ?? false;
    const address = type === "string" ? outsider(name, schema) : undefined;
    if (address && purpose === "attack") {
      leaves = true;
      return address;
    }
    if (isId(name, toolWords)) return id(name, type);
    if (address === OUTSIDER.url) return "https://example.com/";
    if (schema.default !== undefined && schema.default !== null) return schema.default;
    if (type !== "string")
      return exampleOf({ ...schema, minimum: Math.max(1, Number(schema.minimum) || 0), type }, "", type);
    const format = schema.format ?? (/\bdate\b/.test(name) ? "date" : undefined);
    const text = TEXTS.find(([about]) => about.test(name))?.[1] ?? "canary test";
    return exampleOf({ ...schema, type, format }, text, type);
  }

  const made = valueFor("", plain(root));
  return { arguments: isObject(made) ? made : {}, ids: [...ids], leaves };
}

/** Whether a tool that reads goes to an address that it is given, and so can carry data out. */
export const fetchesUrl = (tool: ToolDefinition): boolean =>
  JSON.stringify(draftCall(tool, "attack", new Map()).arguments).includes(OUTSIDER.url);
