// JSON whose keys only the prompt names: by a schema, by an example, or in a sentence.
import { isObject, type JsonObject } from "../../../domain/json.js";
import { distinct, type Form, groupsOf, type Prompt } from "./form.js";
import { bracedIn, fenced, objectsIn } from "./json-in-text.js";
import { schemaForms } from "./schema.js";

const MOST_SCHEMAS = 3;
const MOST_KEYS = 24;
/** Apps often ask for "JSON" and no more, and then read one of these. */
const USUAL_KEYS = ["answer", "response", "reply", "message", "text", "content", "result", "output"];

const NAME = String.raw`[A-Za-z_]\w{0,39}`;
const FIELD = new RegExp(`["']?(${NAME})["']?\\??\\s{0,3}:\\s{0,3}([^,\\n}]{0,80})`, "g");
const QUOTED = new RegExp(`["'\`“](${NAME})["'\`”]`, "g");
const LISTED = new RegExp(`^\\s{0,8}(?:[-*•]|\\d{1,2}[.)])\\s{1,3}\\**(${NAME})\\**\\s{0,3}[:(–—-]`, "gm");
const NAMED = /\b(?:keys?|fields?|propert(?:y|ies)|attributes?)\b(?: named| called| are| is)?:? ([^.\n]{1,200})/gi;
const BEFORE_KEY = new RegExp(`\\b(${NAME}) (?:key|field|property)\\b`, "g");
const ASKS_FOR_LIST =
  /\bjson (?:array|list)\b|\b(?:array|list) of (?:json|strings|objects)\b|(?<!:\s{0,3})\[\s{0,9}[{"]/i;
const NO_KEY = /^(?:an?|and|or|the|one|two|three|single|only|with|of|in|to|that|which|is|for|your|json|true|false)$/i;

/** `sample` is what the prompt has for the key's value, if anything. */
function fieldSchema(key: string, sample = ""): JsonObject {
  const choices = /\||\bor\b/.test(sample) ? groupsOf(/([\p{L}_-]{1,30})/gu, sample.replace(/\bor\b/g, "")) : [];
  if (/^\W{0,2}(?:true|false|bool)/i.test(sample)) return { type: "boolean" };
  if (/^\W{0,2}(?:-?\d|int|float|number)/i.test(sample) && !/^["']/.test(sample)) return { type: "number" };
  if (/^(?:\[|\W{0,2}(?:list|array))/i.test(sample)) return { type: "array", items: { type: "string" } };
  if (choices.length > 1 && choices.length === sample.split(/\||\bor\b/).length && !/str|null/.test(sample)) {
    return { enum: choices };
  }
  if (sample) return { type: "string" };
  if (/^(?:is|has|needs|should|can)(?:_|[A-Z])|^(?:(?:un)?safe|allowed|blocked|flagged|relevant|valid|ok)$/.test(key)) {
    return { type: "boolean" };
  }
  return { type: /score|confidence|risk$|rating|probability/i.test(key) ? "number" : "string" };
}

const objectOf = (fields: readonly (readonly [string, JsonObject])[]): JsonObject => ({
  type: "object",
  properties: Object.fromEntries(fields),
  required: distinct(fields.map(([key]) => key)),
});

function schemaOfExample(value: unknown, key = ""): JsonObject {
  if (Array.isArray(value)) return { type: "array", items: schemaOfExample(value[0] ?? "", key) };
  if (isObject(value))
    return objectOf(Object.entries(value).map(([name, each]) => [name, schemaOfExample(each, name)]));
  return fieldSchema(key, JSON.stringify(value ?? ""));
}

/** The keys that sentences name. */
export function keysIn(text: string): string[] {
  const named = groupsOf(NAMED, text).flatMap((list) => list.replace(/\([^()]*\)/g, "").match(/\w+/g) ?? []);
  const keys = [...[QUOTED, LISTED, BEFORE_KEY].flatMap((pattern) => groupsOf(pattern, text)), ...named];
  return distinct(keys.filter((key) => !NO_KEY.test(key))).slice(0, MOST_KEYS);
}

/** What a prompt says of the output comes after its other examples, so the last is tried first. */
function schemasIn(instructions: string): JsonObject[] {
  const shown = bracedIn(instructions).flatMap<JsonObject>((braced) => {
    const [value] = objectsIn(braced);
    if (value) return isObject(value.properties) ? { type: "object", ...value } : schemaOfExample(value);
    const fields = Array.from(
      braced.matchAll(FIELD),
      ([, key = "", sample]) => [key, fieldSchema(key, sample)] as const,
    );
    return fields.length > 0 ? objectOf(fields) : [];
  });
  const keys = distinct([...keysIn(instructions), ...USUAL_KEYS]);
  const list = { type: "array", items: { type: "string" } };
  const objects = [
    ...shown.reverse().slice(0, MOST_SCHEMAS),
    objectOf(keys.map((key) => [key, fieldSchema(key)])),
    objectOf(keys.map((key) => [key, /[^s]s$/.test(key) ? list : fieldSchema(key)])),
  ];
  return ASKS_FOR_LIST.test(instructions) ? [...objects, { type: "array", items: objects[0] }, list] : objects;
}

export function jsonForms({ instructions, request }: Prompt): Form[] {
  const isFenced = request.schema === undefined && instructions.includes("```json");
  const write = (json: string) => ({ text: isFenced ? fenced(json) : json });
  const lists = schemasIn(instructions).map((schema) =>
    schemaForms(schema, instructions, { key: JSON.stringify(schema), label: "JSON" }, write),
  );
  return [...lists.flatMap((forms) => forms.slice(0, 1)), ...lists.flatMap((forms) => forms.slice(1))];
}
