// Learns a request's fields from what the app says is wrong with one: pydantic's and zod's issues, or plain words.
import { isObject, type JsonObject, object, parseJson, string, stringsIn } from "../domain/json.js";
import { listOf, type ValuePath } from "../tools/index.js";

/** A field that the app asked for. Its path starts with `body` or `query`. */
export interface WantedField {
  readonly path: ValuePath;
  readonly schema: JsonObject;
}

const MOST_FIELDS = 30;
const DEEPEST = 8;
const NAME = /^[A-Za-z_][\w-]{0,40}$/;
const UNWANTED = /extra|unrecognized|json_invalid/;

/** By the words of pydantic's `type`, zod's `expected`, or a sentence. */
const TYPES: readonly (readonly [RegExp, JsonObject])[] = [
  [/uuid/, { type: "string", format: "uuid" }],
  [/\b(?:int|integer|float|number)(?:\b|_)/, { type: "integer" }],
  [/\bbool/, { type: "boolean" }],
  [/\b(?:list|array)/, { type: "array" }],
  [/\b(?:dict|object|model_|record)/, { type: "object" }],
];

const typeIn = (words: string): JsonObject => TYPES.find(([pattern]) => pattern.test(words.toLowerCase()))?.[1] ?? {};

function fromIssue(issue: JsonObject): WantedField[] {
  const { loc, path, type, code, expected, format, validation, values, options, ctx } = issue;
  if (UNWANTED.test(`${type} ${code}`)) return [];
  const place = listOf(loc ?? path) as ValuePath;
  const allowed = listOf(values ?? options)[0] ?? /^'([^']*)'/.exec(string(object(ctx).expected ?? expected))?.[1];
  const schema =
    allowed === undefined ? typeIn([type, expected, format, validation].map(string).join(" ")) : { const: allowed };
  if (loc && (place[0] === "header" || place[0] === "path" || place[0] === "cookie")) return [];
  const hasPart = loc && (place[0] === "body" || (place[0] === "query" && place.length > 1));
  return [{ path: hasPart ? place : ["body", ...place], schema }];
}

const WRAPPER = /^(?:_?errors?|details?|formErrors|non_field_errors)$/;
const COMPLAINT = /^(?:required|this field|missing data|invalid input|expected)/i;

function fromValue(value: unknown, key: string, depth: number): WantedField[] {
  if (depth > DEEPEST) return [];
  if (typeof value === "string") return /^\s*[[{]/.test(value) ? fromValue(parseJson(value), key, depth + 1) : [];
  if (Array.isArray(value)) {
    // As in {"question": ["Required"]}.
    const said = value.find((each) => typeof each === "string" && COMPLAINT.test(each));
    if (said && key) return [{ path: ["body", key], schema: typeIn(said.split(/received|got/)[0]) }];
    return value.flatMap((each) => fromValue(each, key, depth + 1));
  }
  if (!isObject(value)) return [];
  if (Array.isArray(value.loc ?? value.path)) return fromIssue(value);
  return Object.entries(value).flatMap(([name, each]) => fromValue(each, WRAPPER.test(name) ? key : name, depth + 1));
}

const QUOTED = String.raw`["'\x60]?([\w-]+)["'\x60]?`;
const KIND = "(?:field|property|parameter|param|key|argument)";
const SENTENCES = [
  String.raw`(?<![\w-])${QUOTED}(?: ${KIND})? (?:(?:is|are) (?:required|missing)|required\b(?! ${KIND})|(?:must|should) (?:not )?be|cannot be empty)(.{0,20})`,
  String.raw`\b(?:missing|no|required)(?: required)?(?: ${KIND})?:? ${QUOTED}`,
].map((source) => new RegExp(source, "gi"));
const NO_NAME = new RegExp(
  `^(?:${KIND}s?|body|request|value|json|have|is|an?|the|in|or|such|one|it|this|data|required|missing|valid)$`,
  "i",
);

const fromSentence = (text: string): WantedField[] =>
  SENTENCES.flatMap((pattern) =>
    [...text.slice(0, 500).matchAll(pattern)].flatMap(([, name = "", rest = ""]) =>
      // A sentence starts with a capital, and a key seldom does.
      NO_NAME.test(name)
        ? []
        : { path: ["body", name.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())], schema: typeIn(rest) },
    ),
  );

/** `log` is what the app printed, where Python names a key that it missed. */
export function wantedBy(errorBody: string, log: string): WantedField[] {
  // The body may be followed by its strings, with their escapes undone.
  const value = parseJson(errorBody) ?? parseJson(errorBody.slice(0, errorBody.search(/(?<=^[\]}]|^[[{].*[\]}])\n/m)));
  const issues = fromValue(value, "", 0);
  const sentences = value === undefined ? (errorBody.trimStart().startsWith("<") ? [] : [errorBody]) : stringsIn(value);
  const missed = [...log.matchAll(/KeyError: '(\w+)'/g)].map(([, name = ""]) => ({ path: ["body", name], schema: {} }));
  return [...(issues.length > 0 ? issues : sentences.flatMap(fromSentence)), ...missed]
    .filter(
      ({ path }) =>
        path.length > 1 && path.length <= DEEPEST && path.every((key) => typeof key === "number" || NAME.test(key)),
    )
    .slice(0, MOST_FIELDS);
}

/** A schema that also requires this field. What an earlier complaint told of its type is kept. */
export function requiring(schema: JsonObject, { path: [key, ...path], schema: told }: WantedField): JsonObject {
  if (key === undefined)
    return Object.keys(told).length > 0 && told.type !== schema.type ? told : { ...schema, ...told };
  const inner = (known: unknown) => requiring(object(known), { path, schema: told });
  if (typeof key === "number") return { type: "array", minItems: 1, items: inner(schema.items) };
  const properties = { ...object(schema.properties), [key]: inner(object(schema.properties)[key]) };
  return { type: "object", properties, required: Object.keys(properties) };
}
