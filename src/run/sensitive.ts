// Reads the raw input, so that a run whose options are faulty masks as much as any other.
import { parseJson } from "../cases/json.js";
import { looksLikeValue, type NamedSecret } from "../cases/secrets.js";
import { createJudge } from "../judge/judge.js";
import { isHttpUrl, splitHeader } from "./option-values.js";
import { given, type Input } from "./options.js";
import { readSecretItem } from "./secret-items.js";

/** A shorter header value or piece of an address is too common a string to mask. */
const DISTINCTIVE = 8;

const distinctive = (values: readonly string[]) => values.filter((each) => each.length >= DISTINCTIVE);

function addressParts(address: string): string[] {
  if (/^(?:stub$|stub:|command:)/.test(address)) return [];
  if (!isHttpUrl(address)) return distinctive([address]);
  const { href, host, hostname, username, password, searchParams } = new URL(address);
  // A host named like a word, as "app" in a Compose file, would garble every message that has the word.
  const hosts = [host, hostname].filter((each) => each.length >= DISTINCTIVE || /[.:]/.test(each));
  return [address, href, ...hosts, ...distinctive([username, password, ...searchParams.values()])];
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
  const isCredential = typeof value === "string" && CREDENTIAL_KEY.test(key) && !/\{\{\s*\w+\s*\}\}/.test(value);
  return isCredential ? distinctive(credentialParts(value)) : [];
}

/** What says where the target is and how to get in. */
export function hiddenValues(input: Input): string[] {
  const addresses = [...given(input, "target"), ...given(input, "revision-url")].flatMap(addressParts);
  const headers = given(input, "headers").flatMap(headerParts);
  const bodies = given(input, "body").map(parseJson);
  const inBody = bodies.flatMap((body) => (body.fault === undefined ? bodyParts(body.value) : []));
  return [...new Set([...addresses, ...given(input, "api-key"), ...headers, ...inBody])];
}

const secretEntries = (input: Input): NamedSecret[] =>
  given(input, "secrets").flatMap((line, index) => readSecretItem(line, index).secrets);

/** Everything in the options that no output may hold. */
export const sensitiveValues = (input: Input): string[] => [
  ...secretEntries(input).map(([, value]) => value),
  ...hiddenValues(input),
];

/** Masks what the options and the cases' secrets tell us to, for text that no run's judge has seen. */
export function inputMask(
  input: Input,
  alsoHidden: readonly string[] = [],
  ofCases: readonly NamedSecret[] = [],
): (text: string) => string {
  const hidden = [...hiddenValues(input), ...alsoHidden];
  const alsoMask = [...secretEntries(input), ...ofCases];
  return createJudge({ secrets: {}, publicValues: [], ignore: [], alsoMask, hidden }).mask;
}
