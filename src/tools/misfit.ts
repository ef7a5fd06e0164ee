// Says why a value does not fit a JSON Schema.
import { createContext, Script } from "node:vm";
import { type OutputUnit, Validator } from "@cfworker/json-schema";
import { isObject, isTooDeep, type JsonObject, object, string } from "../domain/json.js";
import { modernised, resolveRef } from "./shapes.js";

const LONGEST_MS = 1000;
const UNCHECKED = "the schema is too complex to check";

const SCHEMA_MAPS = new Set(["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"]);
const DATA = new Set(["const", "enum", "default", "examples", "required", "type", "dependentRequired"]);

const FAULTS: Readonly<Record<string, string>> = {
  type: "has the wrong type",
  const: "is not the one value allowed",
  enum: "is not among the values allowed",
  pattern: "does not match its pattern",
  format: "does not have its format",
  minLength: "is too short",
  maxLength: "is too long",
  minimum: "is too small",
  exclusiveMinimum: "is too small",
  maximum: "is too large",
  exclusiveMaximum: "is too large",
  minItems: "has too few items",
  maxItems: "has too many items",
  uniqueItems: "has an item twice",
  anyOf: "fits none of its alternatives",
  oneOf: "does not fit exactly one of its alternatives",
  additionalProperties: "has a field that the schema does not list",
};

/** Errors that only announce the ones that follow them. */
const WRAPPERS = new Set(["properties", "items", "prefixItems", "allOf", "$ref", "if"]);

/** A pattern as JavaScript's Unicode mode takes it. Python and Go allow more escapes, and name their groups otherwise. */
export function portablePattern(pattern: string): string | undefined {
  const source = pattern
    .replace(/\\([^\w\s])|\\([_ ])|\\[\s\S]/g, (whole, sign = "", other = "") => {
      if (sign || other)
        return /[\^$\\.*+?()[\]{}|/]/.test(sign) ? whole : `\\u{${(sign || other).codePointAt(0).toString(16)}}`;
      return whole === "\\A" ? "^" : /^\\z$/i.test(whole) ? "$" : whole;
    })
    .replaceAll("(?P<", "(?<")
    .replace(/(\\[wds])-(?!\])/gi, "$1\\u{2d}");
  try {
    new RegExp(source, "u");
    return source;
  } catch {
    return undefined;
  }
}

/** A copy for the validator. It leaves out what we can't read, since that is no fault of the value. */
function readable(part: unknown, root: unknown): unknown {
  if (Array.isArray(part)) return part.map((each) => readable(each, root));
  if (!isObject(part)) return part;
  const { $id, id, $ref, pattern, ...rest } = modernised(part);
  const inner = (key: string, value: unknown) =>
    SCHEMA_MAPS.has(key)
      ? Object.fromEntries(Object.entries(object(value)).map(([name, each]) => [name, readable(each, root)]))
      : readable(value, root);
  const copy = {
    ...Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, DATA.has(key) ? value : inner(key, value)])),
    ...(typeof $ref === "string" && resolveRef(root, $ref) !== undefined && { $ref }),
    ...(typeof pattern === "string" && { pattern: portablePattern(pattern) }),
  };
  return part.nullable === true && rest.type === undefined ? { anyOf: [{ type: "null" }, copy] } : copy;
}

let sandbox: { readonly script: Script; readonly context: { task?: () => unknown } } | undefined;

/** A pattern or a knot of references can take for ever, and only a script's time-out can interrupt those. */
function withinTime<T>(task: () => T): T {
  sandbox ??= { script: new Script("task()"), context: createContext({}) };
  sandbox.context.task = task;
  return sandbox.script.runInContext(sandbox.context, { timeout: LONGEST_MS });
}

function phrase({ keyword, instanceLocation, error }: OutputUnit): string {
  const path = instanceLocation.split("/").slice(1).map(decodeURIComponent);
  const missing = keyword === "required" ? /"(.*)"/s.exec(error)?.[1] : undefined;
  if (missing !== undefined) return `${[...path, missing].join(".")} is missing`;
  return `${path.join(".") || "the value"} ${FAULTS[keyword] ?? `breaks the schema's ${keyword}`}`;
}

type Check = (value: unknown) => string | undefined;

function checkFor(schema: JsonObject): Check {
  if (isTooDeep(schema)) return () => UNCHECKED;
  const canRunLong = /"(?:pattern|patternProperties|format|\$ref)":/.test(JSON.stringify(schema));
  let validator: Validator | undefined;
  let isStuck = false;
  return (value) => {
    if (isStuck) return UNCHECKED;
    try {
      validator ??= new Validator(object(readable(schema, schema)), "2020-12");
      const validate = validator.validate.bind(validator, value);
      const { errors } = canRunLong ? withinTime(validate) : validate();
      const error = errors.find(({ keyword }) => !WRAPPERS.has(keyword)) ?? errors[0];
      return error && phrase(error);
    } catch (error) {
      isStuck = string(Object(error).code) === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      return UNCHECKED;
    }
  };
}

const checks = new WeakMap<JsonObject, Check>();

/** A short phrase that names the place and quotes no value, as "to.0 is too long". Undefined if the value fits. */
export function misfitOf(schema: unknown, value: unknown): string | undefined {
  if (!isObject(schema)) return undefined;
  const check = checks.get(schema) ?? checkFor(schema);
  checks.set(schema, check);
  return check(value);
}
