// Reads a JSON Schema as a list of plain alternatives, which have no $ref, allOf, anyOf or oneOf left at their top.
import { unescape as unescapeUri } from "node:querystring";
import { isObject, type JsonObject, object, string } from "../domain/json.js";

export interface Shape {
  /** One type, in lower case. */
  readonly type: string;
  readonly schema: JsonObject;
  /** The references that were followed to get here. One that comes again shows a recursion. */
  readonly refs: readonly string[];
}

type Part = Omit<Shape, "type">;

const MOST_SHAPES = 32;
const DEEPEST = 32;
/** A schema may refer to each of its parts many times. */
const MOST_STEPS = 50_000;

const TYPE = /^(?:object|array|string|number|integer|boolean|null)$/;
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];

export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const numberOf = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

/** What a reference within the schema points to. Others are never fetched. */
export function resolveRef(root: unknown, ref: string): unknown {
  if (ref !== "#" && !ref.startsWith("#/")) return undefined;
  const keys = ref.split("/").slice(1);
  return keys.reduce<unknown>((at, escaped) => {
    const key = unescapeUri(escaped).replaceAll("~1", "/").replaceAll("~0", "~");
    return typeof at === "object" && at !== null && Object.hasOwn(at, key) ? Reflect.get(at, key) : undefined;
  }, root);
}

/** One level of a schema in today's keywords. OpenAPI, Gemini and draft 4 have their own for types and bounds. */
export function modernised(schema: JsonObject): JsonObject {
  const { type, nullable, ...rest }: Record<string, unknown> = schema;
  const types = [type].flat().flatMap((each) => string(each).toLowerCase().match(TYPE) ?? []);
  if (types.length > 0) rest.type = types;
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof rest[flag] === "boolean") rest[flag] = rest[flag] ? rest[bound] : undefined;
  }
  // Gemini writes 64-bit numbers as text.
  for (const key of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
    const bound = typeof rest[key] === "string" ? Number(rest[key]) : rest[key];
    if (Number.isFinite(bound)) rest[key] = bound;
    else delete rest[key];
  }
  if (!Array.isArray(rest.required)) delete rest.required;
  if (nullable !== true) return rest;
  if (types.length > 0) rest.type = [...types, "null"];
  if (Array.isArray(rest.enum)) rest.enum = [...rest.enum, null];
  return rest;
}

function commonTypes(first: readonly unknown[], second: readonly unknown[]): unknown[] {
  const allows = (types: readonly unknown[], type: unknown) =>
    types.includes(type) || (type === "integer" && types.includes("number"));
  return [...new Set([...first, ...second])].filter((type) => allows(first, type) && allows(second, type));
}

/** One keyword's value where two schemas must both hold. */
function joined(key: string, first: unknown, second: unknown): unknown {
  if (LOWER_BOUNDS.includes(key)) return Math.max(Number(first), Number(second));
  if (UPPER_BOUNDS.includes(key)) return Math.min(Number(first), Number(second));
  if (key === "type") return commonTypes(listOf(first), listOf(second));
  if (key === "required") return [...new Set([...listOf(first), ...listOf(second)])];
  if (key === "enum") {
    const allowed = new Set(listOf(second));
    return listOf(first).filter((value) => allowed.has(value));
  }
  if (key === "items" && isObject(first) && isObject(second)) return { allOf: [first, second] };
  if (key === "properties") return merged(object(first), object(second), (_, ...allOf) => ({ allOf }));
  return first;
}

function merged(first: JsonObject, second: JsonObject, join: typeof joined): JsonObject {
  const shared = Object.keys(second).filter((key) => Object.hasOwn(first, key));
  return { ...first, ...second, ...Object.fromEntries(shared.map((key) => [key, join(key, first[key], second[key])])) };
}

function typeOfValue(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

function typesOf(schema: JsonObject, fallback: string): readonly unknown[] {
  const values = "const" in schema ? [schema.const] : Array.isArray(schema.enum) ? schema.enum : undefined;
  if (Array.isArray(schema.type))
    return schema.type.filter((type) => type !== "null" || (values?.includes(null) ?? true));
  if (values) return [...new Set(values.map(typeOfValue))];
  if (schema.properties || schema.required || schema.additionalProperties) return ["object"];
  if (schema.items || schema.prefixItems) return ["array"];
  return ["minimum" in schema || "maximum" in schema ? "number" : fallback];
}

/** Gives a function that reads any part of `root`. `fallback` is the type of a part that names none. */
export function shapeReader(root: unknown): (part: unknown, fallback?: string) => Shape[] {
  let steps = 0;

  function both(firsts: readonly Part[], seconds: readonly Part[]): Part[] {
    const pairs = firsts.flatMap((first) => seconds.map((second) => [first, second] as const));
    return pairs.slice(0, MOST_SHAPES).map(([first, second]) => {
      steps += Object.keys(object(first.schema.properties)).length;
      return { schema: merged(first.schema, second.schema, joined), refs: [...first.refs, ...second.refs] };
    });
  }

  function partsOf(given: unknown, depth: number): Part[] {
    if (given === false || depth > DEEPEST || ++steps > MOST_STEPS) return [];
    const { $ref, allOf, anyOf, oneOf, $defs, definitions, ...own } = modernised(object(given));
    const inner = (part: unknown) => partsOf(part, depth + 1);
    const referred = (ref: string) => both([{ schema: {}, refs: [ref] }], inner(resolveRef(root, ref)));
    const demands = [
      ...(typeof $ref === "string" ? [referred($ref)] : []),
      ...listOf(allOf).map(inner),
      ...[anyOf, oneOf].filter(Array.isArray).map((options) => options.flatMap(inner)),
    ];
    return demands.reduce(both, [{ schema: own, refs: [] }]);
  }

  return (part, fallback = "string") =>
    partsOf(part, 0).flatMap(({ schema, refs }) =>
      typesOf(schema, fallback).map((type) => ({ type: string(type), schema: { ...schema, type }, refs })),
    );
}
