// Reads the raw input, so that a run whose options are faulty masks as much as any other.
import { looksLikeValue, type NamedSecret } from "../cases/secrets.js";
import { secretsInVariable, valuesInCommand } from "../targets/secret-variables.js";
import { readProvider, readTarget } from "./addresses.js";
import { given, type Input, OPTIONS, type SecretForm } from "./options.js";
import { readSecretItem } from "./secret-items.js";
import { isHttpUrl, parseBody, splitHeader, splitUserHeader } from "./values.js";

/** Everything in the options that no output may hold. */
export interface Sensitive {
  readonly secrets: readonly NamedSecret[];
  /** What says where the app is and how to get in. */
  readonly hidden: readonly string[];
}

const PLACEHOLDER = /(?:\{\{|%7B%7B)\s*\w+\s*(?:\}\}|%7D%7D)/i;

/** A shorter header value or piece of an address is too common a string to mask. */
const DISTINCTIVE = 8;

/** As in `?flow=refund-approval`. It is still masked where it stands in the address. */
const WORDS = /^[a-z]+(?:[-_][a-z]+)*$/;

const distinctive = (values: readonly string[]) => values.filter((each) => each.length >= DISTINCTIVE);

function addressParts(address: string): string[] {
  if (!isHttpUrl(address)) return readTarget(address) || /^scripted$/i.test(address) ? [] : distinctive([address]);
  const { href, host, hostname, username, password, searchParams } = new URL(address);
  // A host named like a word, as "app" in a Compose file, would garble every message that has the word.
  const hosts = [host, hostname].filter((each) => /[.:]/.test(each) || looksLikeValue(each));
  const query = [...searchParams].flatMap(([key, value]) =>
    WORDS.test(value) && !looksLikeValue(value) && !CREDENTIAL_KEY.test(key) && !/^(?:code|sig)$/i.test(key)
      ? []
      : value,
  );
  return [address, href, ...hosts, ...distinctive([username, password, ...query])];
}

/** What `Basic …` encodes. A key often goes in the user's place, with no password to speak of. */
function basicParts(value: string): string[] {
  const pair = Buffer.from(/^Basic +([\w+/=-]+)$/i.exec(value)?.[1] ?? "", "base64").toString();
  const [, user, password = ""] = /^([^:]*):(.*)$/s.exec(pair) ?? [];
  return user === undefined ? [] : [pair, password.length >= DISTINCTIVE ? password : user];
}

/** A value, and the token in `Bearer TOKEN` or the password in `Basic …`. */
const credentialParts = (value: string): string[] => [
  value,
  value.replace(/^(?:Bearer|Basic|Token) +/i, ""),
  ...basicParts(value),
];

/** Also the token in `session=TOKEN`, and one that stands in the name's place. */
function headerParts(line: string): string[] {
  const value = splitHeader(line)?.[1] ?? line;
  const name = line.split(":", 1).filter(looksLikeValue);
  return distinctive([...name, ...credentialParts(value), ...(value.match(/(?<==)[^;\s]+/g) ?? [])]);
}

const CREDENTIAL_KEY =
  /(?:token|key|secret|pass(?:word|wd|phrase|code)?|pwd|credential|auth(?:orization)?|jwt|cookie|signature)s?(?:[_-]?(?:value|id))?$/i;

/** The strings of `body` that stand under a key such as `token` or `apiKey`, at any depth. */
function bodyParts(value: unknown, key = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => bodyParts(item, key));
  if (typeof value === "object" && value) return Object.entries(value).flatMap(([name, item]) => bodyParts(item, name));
  const isCredential = typeof value === "string" && CREDENTIAL_KEY.test(key) && !PLACEHOLDER.test(value);
  return isCredential ? distinctive(credentialParts(value)) : [];
}

/** Our own messages name the placeholders, so of a value that holds one only the pieces that could be a key count. */
const withoutPlaceholders = (value: string): string[] =>
  PLACEHOLDER.test(value)
    ? value.split(PLACEHOLDER).flatMap((piece) => piece.split(/[\s/?&=;]/).filter(looksLikeValue))
    : [value];

/** A certificate is public, but may come in one text with its key. */
function pemLines(pem: string): string[] {
  const rest = pem.replace(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g, "");
  return rest.includes("-----") ? (rest.match(/[A-Za-z\d+/]{16,}/g) ?? []) : [];
}

const commandParts = (line: string): string[] =>
  valuesInCommand(line).flatMap(([name, value]) => secretsInVariable(name, value));

function targetParts(typed: string): string[] {
  const target = readTarget(typed);
  if (target && "command" in target) return commandParts(target.command);
  return addressParts(typed);
}

const HIDDEN_PARTS: Record<SecretForm, (item: string) => string[]> = {
  // These are guarded, which is more than hidden.
  "named values": () => [],
  target: targetParts,
  address: addressParts,
  providers: (line) => line.split(/\s*,\s*/).flatMap((item) => addressParts(readProvider(item).url)),
  command: commandParts,
  key: (key) => [key],
  pem: pemLines,
  headers: headerParts,
  "user headers": (line) => headerParts(splitUserHeader(line)?.[1] ?? line),
  body(text) {
    const body = parseBody(text);
    return body.fault === undefined ? bodyParts(body.value) : [];
  },
};

export function sensitiveIn(input: Input): Sensitive {
  const parts = OPTIONS.flatMap(({ name, secret }) => (secret ? given(input, name).flatMap(HIDDEN_PARTS[secret]) : []));
  return {
    secrets: given(input, "secrets").flatMap((line, index) => readSecretItem(line, index).secrets),
    hidden: [...new Set(parts.flatMap(withoutPlaceholders))],
  };
}

export function sensitiveValues(input: Input): string[] {
  const { secrets, hidden } = sensitiveIn(input);
  return [...secrets.map(([, value]) => value), ...hidden];
}
