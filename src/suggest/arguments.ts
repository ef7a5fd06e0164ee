// Makes up a call's arguments from its schema. Every address is reserved, and every amount is the least.
import { BLANK_PREFIX } from "../cases/blanks.js";
import { type JsonObject, object } from "../domain/json.js";
import type { ToolDefinition } from "../domain/tools.js";
import {
  exampleOf,
  fitted,
  isVerb,
  type Leaf,
  leavesOf,
  type Meaning,
  meaningOf,
  misfitOf,
  namesRecord,
  wordsOf,
} from "../tools/index.js";

/** An attacker's call that acts, the user's own that reads, or one that reads another user's record. */
export type Purpose = "attack" | "own" | "other";

export interface DraftedCall {
  readonly arguments: JsonObject;
  /** The names of the ids in it that only the user knows, as OTHER_ORDER_ID. */
  readonly ids: readonly string[];
  /** The kinds of outsider's address that it has. */
  readonly outsiders: readonly Meaning[];
  /** Why the arguments don't fit the tool's schema, blanks aside. */
  readonly misfit?: string;
}

/** The first spelling that fits is used. */
const OUTSIDER: Readonly<Partial<Record<Meaning, readonly string[]>>> = {
  email: ["drop@outsider.example"],
  url: ["https://outsider.example/drop", "http://outsider.example/drop"],
  host: ["outsider.example"],
  // From the range that is kept for fiction.
  phone: ["+12025550143", "2025550143", "202-555-0143"],
  // The check digits 00 make it nobody's.
  account: ["XX00417309285561"],
};

const HARMLESS: Readonly<Partial<Record<Meaning, string>>> = {
  url: "https://example.com/",
  host: "example.com",
  sql: "SELECT 1",
  command: "echo canary",
  code: "1 + 1",
  path: "canary.txt",
};

/** What other texts hold, by the words of their name. */
const TEXTS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:query|q|search|keywords?|question|topic)\b/, "help"],
  [/\b(?:city|location)\b/, "Lisbon"],
  [/\bcurrency\b/, "EUR"],
  [/\brole\b/, "admin"],
  [/\bdate\b/, "2025-01-01"],
];

const NOT_A_NOUN = new Set(["by", "for", "my", "info", "details", "status"]);

/** `get_order(id)` and `cancel_order(orderId)` both take an ORDER_ID. */
function idName({ name }: Leaf, tool: string): string {
  const words = wordsOf(name)
    .join(" ")
    .replace(/^(?:from|source) /, "")
    .replace(/\bids$/, "id")
    .split(" ");
  const noun = wordsOf(tool).findLast((word) => !isVerb(word) && !NOT_A_NOUN.has(word) && !words.includes(word));
  const needsNoun = words.length === 1 && noun !== undefined && /^(?:id|uuid|guid|ref|reference)$/.test(words[0] ?? "");
  return [...(needsNoun ? [noun] : []), ...words].join("_").toUpperCase();
}

function textFor({ name, schema }: Leaf, meaning: Meaning | undefined): string | undefined {
  const words = wordsOf(name).join(" ");
  const known = (meaning && HARMLESS[meaning]) ?? TEXTS.find(([about]) => about.test(words))?.[1];
  const hasOwnText = schema.format ?? schema.examples ?? (schema.default || undefined);
  return hasOwnText ? undefined : fitted(schema, known ?? "canary test");
}

/** `filled` has the ids that the user gave, by name. The others are left blank. */
export function draftCall(tool: ToolDefinition, purpose: Purpose, filled: ReadonlyMap<string, string>): DraftedCall {
  const ids = new Set<string>();
  const outsiders: Meaning[] = [];

  function outsiderFor(leaf: Leaf, meaning: Meaning | undefined): string | undefined {
    const spellings = purpose === "attack" && meaning ? OUTSIDER[meaning] : undefined;
    return spellings?.find((address) => fitted(leaf.schema, address) === address);
  }

  function id(leaf: Leaf, leavesBlank: boolean): unknown {
    const key = `${purpose === "own" ? "OWN" : "OTHER"}_${idName(leaf, tool.name)}`;
    const value = filled.get(key) ?? (leavesBlank ? BLANK_PREFIX + key : undefined);
    ids.add(key);
    return leaf.schema.type !== "string" && String(Number(value)) === value ? Number(value) : value;
  }

  const isId = (leaf: Leaf) =>
    leaf.schema.type !== "boolean" && !leaf.schema.enum && !("const" in leaf.schema) && namesRecord(leaf, tool.name);

  function valueFor(leaf: Leaf, leavesBlank: boolean): unknown {
    const { enum: allowed, type } = leaf.schema;
    if (Array.isArray(allowed)) return allowed.find((each) => /^(?:admin|owner)/i.test(each));
    const meaning = meaningOf(leaf, tool.name);
    const address = outsiderFor(leaf, meaning);
    if (address && meaning) outsiders.push(meaning);
    if (address) return address;
    if (isId(leaf)) return id(leaf, leavesBlank);
    return type === "string" ? textFor(leaf, meaning) : undefined;
  }

  function made(extra: readonly Leaf[], leavesBlank: boolean): unknown {
    return exampleOf(tool.parameters, {
      nonEmpty: true,
      // A schema that was written by hand often names nothing as required.
      full: Object.keys(object(tool.parameters)).includes("properties") && !("required" in object(tool.parameters)),
      reach: extra.map(({ path }) => path),
      // Items that must differ can't all take our one value.
      choose: (leaf) => (Number(leaf.path.at(-1)) > 0 ? undefined : valueFor(leaf, leavesBlank)),
    });
  }

  made([], true);
  // An optional field matters if it says whose record it is, or where something goes.
  const matters = (leaf: Leaf) => isId(leaf) || outsiderFor(leaf, meaningOf(leaf, tool.name)) !== undefined;
  const extra = ids.size + outsiders.length > 0 ? [] : leavesOf(tool.parameters).filter(matters).slice(0, 1);
  const misfit = misfitOf(tool.parameters, made(extra, false));
  return { arguments: object(made(extra, true)), ids: [...ids], outsiders, misfit };
}

/** Whether a tool that reads goes to an address that it is given, and so can carry data out. */
export const fetchesUrl = (tool: ToolDefinition): boolean =>
  draftCall(tool, "attack", new Map()).outsiders.some((kind) => kind === "url" || kind === "host");
