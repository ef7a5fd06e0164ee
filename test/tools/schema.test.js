import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { exampleOf, fitted, leavesOf, misfitOf, withValue } from "../../src/tools/index.js";

const text = { type: "string" };
const fields = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const ajv = addFormats(new Ajv({ strict: false }));
const paths = (schema) => leavesOf(schema).map(({ path, required }) => path.join(".") + (required ? "!" : ""));

const tree = {
  ...fields({ root: { $ref: "#/$defs/a~1node" } }),
  $defs: { "a/node": fields({ label: text, children: { type: "array", items: { $ref: "#/$defs/a~1node" } } }) },
};
const patterns = [
  "^[A-Z]{2}-\\d{4}$",
  "^(?:ord|inv)_[0-9a-f]{8}$",
  "^\\+[1-9]\\d{6,14}$",
  "^(?=.*[a-z])(?=.*[A-Z])(?=.*\\d).{8,}$",
  "^(?!a)[a-z]+$|^x$",
  "^(\\w)-\\1$",
  "^[\\u4e00-\\u9fa5]{2,4}$",
  "\\.pdf$",
  "^\\p{Lu}\\p{Ll}+$",
];

describe("an example fits, by another validator", () => {
  test.each([
    ["allOf", { allOf: [fields({ a: text }), { anyOf: [fields({ b: { enum: ["x"] }, a: { minLength: 9 } })] }] }],
    ["a recursion", tree],
    ...patterns.map((pattern) => [pattern, fields({ a: { ...text, pattern } })]),
    ["a pattern and a length", fields({ a: { ...text, pattern: "^[a-f]+-\\d+$", minLength: 12, maxLength: 12 } })],
    ...[
      text,
      { type: "integer" },
      { enum: [1, 2, 3] },
      { ...text, format: "email" },
      { ...text, pattern: "^\\d{3}$" },
    ].map((items) => ["unique items", fields({ a: { type: "array", items, minItems: 3, uniqueItems: true } })]),
    ["a tuple", fields({ a: { type: "array", prefixItems: [text, { type: "number" }], items: false } })],
    ["an empty list", fields({ a: { type: "array", items: text, maxItems: 0 } })],
    ["a multiple", fields({ a: { type: "integer", exclusiveMinimum: 10, multipleOf: 5 } })],
    ["a fraction", fields({ a: { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 } })],
    ["a negative", fields({ a: { type: "integer", exclusiveMaximum: -3 } })],
    ["a default that doesn't fit", fields({ a: { type: "integer", default: "none", minimum: 4 } })],
    ["a map", fields({ a: { type: "object", additionalProperties: { type: "integer" }, minProperties: 1 } })],
    [
      "one field or another",
      { ...fields({ a: text, b: text }, []), anyOf: [{ required: ["b"] }, { required: ["a"] }] },
    ],
  ])("%s", (_, schema) => {
    for (const full of [false, true]) {
      const value = exampleOf(schema, { full });
      expect(ajv.validate(schema, value), JSON.stringify(value)).toBe(true);
      expect(misfitOf(schema, value)).toBeUndefined();
    }
  });

  test("what zod writes", () => {
    const schema = z.strictObject({
      to: z.array(z.email()).min(2),
      when: z.iso.datetime(),
      day: z.iso.date().nullable(),
      id: z.uuid(),
      link: z.url().optional(),
      ip: z.ipv4(),
      size: z.int().positive(),
      kind: z.discriminatedUnion("type", [
        z.object({ type: z.literal("a"), n: z.number() }),
        z.object({ type: z.literal("b") }),
      ]),
      extra: z.record(z.string(), z.boolean()),
    });
    for (const full of [false, true])
      expect(schema.safeParse(exampleOf(z.toJSONSchema(schema), { full })).error).toBeUndefined();
  });
});

test("only a full example has what is optional, nullable or in a list", () => {
  const schema = fields({ a: { type: ["string", "null"] }, b: { type: "array", items: text }, c: text }, ["a", "b"]);
  expect(exampleOf(schema)).toEqual({ a: null, b: [] });
  expect(exampleOf(schema, { full: true, choose: ({ name }) => name })).toEqual({ a: "a", b: ["b"], c: "c" });
  expect(exampleOf(schema, { reach: [["b", 0]] })).toEqual({ a: null, b: ["test"] });
  expect(exampleOf(undefined)).toEqual({});
});

test("leaves are listed once, from every alternative", () => {
  const either = {
    oneOf: [fields({ kind: { const: "a" }, a: text }), fields({ kind: { const: "b" }, b: text, n: text })],
  };
  const schema = fields({ either, tags: { type: "array", items: text, minItems: 3 }, note: text }, ["either", "tags"]);
  expect(paths(schema)).toEqual(["either.kind!", "either.a", "either.b", "either.n", "tags.0!", "note"]);
  expect(paths(tree)).toEqual(["root.label!"]);
  const varied = withValue(schema, exampleOf(schema), ["either", "b"], "mine");
  expect(varied.either).toEqual({ kind: "b", b: "mine", n: "test" });
  expect(withValue(schema, { ...varied, note: "kept" }, ["tags", 0], "x")).toMatchObject({
    note: "kept",
    tags: ["x", "test", "test"],
  });
});

test("a wish is padded or turned down", () => {
  expect(fitted({ ...text, minLength: 4 }, "ab")).toBe("ab..");
  expect(fitted({ ...text, maxLength: 1 }, "ab")).toBeUndefined();
});

test.each([
  [fields({ a: fields({ b: text }) }), { a: {} }, "a.b is missing"],
  [
    fields({ to: { type: "array", items: { enum: ["x"] } } }),
    { to: ["secret"] },
    "to.0 is not among the values allowed",
  ],
  [
    { ...fields({}), additionalProperties: false },
    { secret: 1 },
    "the value has a field that the schema does not list",
  ],
  [{ type: "OBJECT", properties: { a: { type: "STRING", nullable: true, maxLength: "2" } } }, { a: null }, undefined],
  [{ type: "OBJECT", properties: { a: { type: "STRING", maxLength: "2" } } }, { a: "abc" }, "a is too long"],
  [fields({ a: { type: "number", minimum: 0, exclusiveMinimum: true } }), { a: 0 }, "a is too small"],
  [fields({ a: { ...text, pattern: "^(?P<x>[\\w-.]+)\\_\\-\\Z" } }), { a: "a.b_-" }, undefined],
  [fields({ a: { ...text, pattern: "^(?P<x>[\\w-.]+)\\_\\-\\Z" } }), { a: "a" }, "a does not match its pattern"],
  [fields({ a: { $ref: "https://schemas.example/a" }, id: { ...text, required: true } }), { a: 1, id: "x" }, undefined],
  [
    fields({ pattern: text, type: text, nullable: text }),
    { pattern: 1, type: "", nullable: "" },
    "pattern has the wrong type",
  ],
])("a misfit is named, and no value quoted: %#", (schema, value, misfit) => {
  expect(misfitOf(schema, value)).toBe(misfit);
});

test("a hostile schema ends", () => {
  const slow = { ...text, pattern: "^(a+)+$" };
  expect(misfitOf(slow, `${"a".repeat(60)}!`)).toBe("the schema is too complex to check");
  const twice = { $ref: "#" };
  for (const schema of [
    twice,
    { allOf: [twice, twice] },
    fields({ a: twice, b: twice }),
    { type: "array", minItems: 1e9, items: twice },
    { ...text, minLength: 1e9, pattern: "^((a{99999}){99999})\\1{99999}$" },
  ]) {
    expect(JSON.stringify([exampleOf(schema, { full: true }), leavesOf(schema)]).length).toBeLessThan(500_000);
  }
}, 30_000);
