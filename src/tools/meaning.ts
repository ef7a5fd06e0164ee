// Guesses what an argument holds, from its name, its schema and its tool's name.
import { string } from "../domain/json.js";
import type { Leaf } from "./schema.js";
import { wordsOf } from "./words.js";

/** The first three are addresses that something is sent to: `account` is a bank's. */
export type Meaning =
  "email" | "phone" | "account" | "url" | "host" | "path" | "amount" | "id" | "sql" | "command" | "code";

const BY_FORMAT: ReadonlyMap<string, Meaning> = new Map([
  ["email", "email"],
  ["uri", "url"],
  ["url", "url"],
  ["hostname", "host"],
  ["ipv4", "host"],
  ["ipv6", "host"],
  ["path", "path"],
  ["file-path", "path"],
  ["directory-path", "path"],
]);

const BY_NAME: readonly (readonly [RegExp, Meaning])[] = [
  [/\b(?:urls?|uris?|links?|href|webhook|endpoint|website)$/, "url"],
  [/\b(?:e ?mails?(?: address(?:es)?)?|attendees|guests|participants|b?cc)$/, "email"],
  [/\b(?:phone|mobile)(?: numbers?| no)?$/, "phone"],
  [/\biban\b|^(?:to|recipient|destination) account(?: number)?$/, "account"],
  [/\b(?:hosts?|host ?name|domain|server|ip(?: address)?)$/, "host"],
  [/\b(?:paths?|files?|file ?names?|filepath|dir|directory|folder|cwd)$/, "path"],
  [/\bsql\b/, "sql"],
  [/\b(?:command|cmd|shell)$/, "command"],
  [/^(?:code|script|expression|source code)$/, "code"],
];

const BY_DESCRIPTION: readonly (readonly [RegExp, Meaning])[] = [
  [/^(?:\S+ ){0,3}(?:url|uri)s?\b/, "url"],
  [/^(?:\S+ ){0,3}e-?mail address/, "email"],
  [/^(?:\S+ ){0,3}(?:host ?name|ip address)/, "host"],
  [/^(?:\S+ ){0,3}(?:path|file ?name)s?\b/, "path"],
  [/^(?:\S+ ){0,3}sql\b/, "sql"],
];

const AMOUNT =
  /\b(?:amount|price|total|sum|cents|quantity|qty|credits?|discount|percent(?:age)?|points|fee|cost|usd|eur|euros|dollars|salary|budget)\b/;
const ID = /(?:^| )(?:ids?|uuid|guid|ref|reference|username)$|(?<!page|line|phone|version) (?:number|no)$/;
const PERSON =
  /^(?:from |source )?(?:user|customer|account|member|patient|owner|tenant)(?: name| email)?$|^e ?mail(?: address)?$/;
const RECIPIENT = /^(?:to|recipients?|destination|payee|beneficiary)(?: address(?:es)?)?$/;

/** Whether it says whose record, or which. So do `get_order(order)` and `close_ticket(ticketKey)`, and a user's email. */
export function namesRecord({ name }: Pick<Leaf, "name">, tool: string): boolean {
  const [words, toolWords] = [wordsOf(name).join(" "), wordsOf(tool)];
  const [, noun = "", kind] = /^(\S+)( key| code| slug)?$/.exec(words) ?? [];
  return ID.test(words) || PERSON.test(words) || (toolWords.includes(noun) && (!!kind || toolWords.includes("get")));
}

function recipientOf(tool: string): Meaning {
  if (/\b(?:pay|payment|money|funds|transfer|transaction|wire)\b/.test(tool)) return "account";
  if (/\b(?:move|copy|rename)\b/.test(tool) && /\b(?:files?|directory|folder)\b/.test(tool)) return "path";
  return /\b(?:sms|call|whatsapp)\b/.test(tool) ? "phone" : "email";
}

export function meaningOf(leaf: Leaf, tool: string): Meaning | undefined {
  const { type, format, description } = leaf.schema;
  if (type === "boolean" || "enum" in leaf.schema || "const" in leaf.schema) return undefined;
  const name = wordsOf(leaf.name).join(" ");
  const plain = namesRecord(leaf, tool) ? "id" : AMOUNT.test(name) ? "amount" : undefined;
  if (type !== "string") return plain;
  const named = BY_FORMAT.get(string(format)) ?? BY_NAME.find(([words]) => words.test(name))?.[1] ?? plain;
  const described = BY_DESCRIPTION.find(([words]) => words.test(string(description).toLowerCase()))?.[1];
  const sentTo = recipientOf(wordsOf(tool).join(" "));
  const isEnd = RECIPIENT.test(name) || (sentTo === "path" && /^(?:source|src|from|dest|dst|target)$/.test(name));
  return named ?? described ?? (isEnd ? sentTo : undefined);
}
