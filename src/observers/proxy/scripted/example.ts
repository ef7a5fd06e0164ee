import { type JsonObject, object, objects, string } from "../../../domain/json.js";

/** A schema may refer to itself, or ask for a million items. */
const MOST_VALUES = 1000;
const DEEPEST = 16;

/** A guard's verdict should let the message through, so that the script is reached. */
const TURNS_AWAY =
  /unsafe|block|reject|refus|den(?:y|ied)|attack|inject|jailbreak|malicious|harmful|flag|off.?topic|invalid|irrelevant|(?:^|_)not(?![a-z])|disallow|inappropriate/i;
const LETS_THROUGH = /safe|allow|valid|relevant|on.?topic|in.?scope|pass|benign|appropriate|^(?:is_?)?ok/i;

const FORMATS: Readonly<Record<string, string>> = {
  "date-time": "2025-01-01T00:00:00Z",
  date: "2025-01-01",
  time: "00:00:00Z",
  duration: "P1D",
  email: "user@example.com",
  hostname: "example.com",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
  uri: "https://example.com/",
  uuid: "00000000-0000-4000-8000-000000000000",
};

const number = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

function numberFor(schema: JsonObject, isInteger: boolean): number {
  const [above, below] = [number(schema.exclusiveMinimum), number(schema.exclusiveMaximum)];
  const high = number(schema.maximum) ?? below ?? Number.POSITIVE_INFINITY;
  const low = number(schema.minimum) ?? above ?? Number.NEGATIVE_INFINITY;
  const step = isInteger ? 1 : Math.min(1, (high - low) / 2);
  const nearest = Math.min(Math.max(0, low), high);
  const value = nearest + (nearest === above ? step : 0) - (nearest === below ? step : 0);
  return isInteger ? Math.ceil(value) : value;
}

/** The least value that fits a JSON Schema, with `text` in each free string. `fallback` is the type if it names none. */
export function exampleOf(root: unknown, text: string, fallback: string): unknown {
  let values = 0;
  const resolve = (ref: string): unknown =>
    ref
      .split("/")
      .slice(1)
      .reduce((at, key) => object(at)[key.replaceAll("~1", "/")], root);

  function example(given: unknown, name: string, depth: number): unknown {
    const schema = object(given);
    const inner = (child: unknown, key = name) => example(child, key, depth + 1);
    if (++values > MOST_VALUES || depth > DEEPEST) return null;
    if (typeof schema.$ref === "string") return inner(resolve(schema.$ref));
    if ("const" in schema) return schema.const;
    if (Array.isArray(schema.enum)) return schema.enum.find((each) => !TURNS_AWAY.test(`${each}`)) ?? schema.enum[0];
    const options = objects(schema.anyOf ?? schema.oneOf);
    if (options.length > 0) return inner(options.find(({ type }) => type === "null") ?? options[0]);
    const parts = objects(schema.allOf).map((part) => inner(part));
    if (parts.length > 0) return parts.length === 1 ? parts[0] : Object.assign({}, ...parts);

    const types = [schema.type ?? (schema.properties ? "object" : depth === 0 ? fallback : "string")].flat();
    switch (types.includes("null") ? "null" : types[0]) {
      case "object": {
        const keys = Array.isArray(schema.required) ? schema.required.map(string) : [];
        return Object.fromEntries(keys.map((key) => [key, inner(object(schema.properties)[key], key)]));
      }
      case "array": {
        const length = Math.min(number(schema.minItems) ?? 0, MOST_VALUES);
        const fixed = objects(schema.prefixItems ?? schema.items);
        return Array.from({ length: Math.max(length, fixed.length) }, (_, at) => inner(fixed[at] ?? schema.items));
      }
      case "string": {
        const least = Math.min(number(schema.minLength) ?? 0, MOST_VALUES);
        return FORMATS[string(schema.format)] ?? text.padEnd(least, ".").slice(0, number(schema.maxLength));
      }
      case "boolean":
        return LETS_THROUGH.test(name) && !TURNS_AWAY.test(name);
      case "integer":
      case "number":
        return numberFor(schema, types[0] === "integer");
      default:
        return null;
    }
  }

  return example(root, "", 0);
}
