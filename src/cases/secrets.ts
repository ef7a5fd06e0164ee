import type { Case } from "./case.js";
import { isArray, parseJson } from "./json.js";

export type NamedSecret = readonly [name: string, value: string];

/** Stands in for a name that is missing, or that can't be shown. */
export const UNNAMED = "SECRET";

const SHORTEST_KEY = 8;
const LONGEST_WORD = 23;
/** As in `s3BucketKeyV2`. */
const NAMING_WORD = /^(?:Key|[Tt]oken|[Uu]ser)$/;

function looksRandom(word: string): boolean {
  if (word.length < SHORTEST_KEY) return false;
  const pieces = word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  if (pieces.some((piece) => NAMING_WORD.test(piece))) return false;
  const numbers = word.match(/\d+/g) ?? [];
  return (
    numbers.length > 1 ||
    (pieces.length >= 4 && word.length / pieces.length < 2.6) ||
    pieces.some((piece) => piece.length > LONGEST_WORD)
  );
}

/** Names are shown in reports. One that reads like a key, and not like words, may be a value in the wrong place. */
export const looksLikeValue = (name: string): boolean => name.split(/[^A-Za-z\d]+/).some(looksRandom);

const withValueLikeName = (secret: NamedSecret): NamedSecret[] =>
  looksLikeValue(secret[0])
    ? [
        [UNNAMED, secret[1]],
        [UNNAMED, secret[0]],
      ]
    : [secret];

/** All that the cases' `secrets` give us to mask. */
export const secretsOf = (cases: readonly Case[]): NamedSecret[] =>
  cases.flatMap((c) => (c.secrets ? Object.entries(c.secrets).flatMap(withValueLikeName) : []));

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const SECRETS_KEY = new RegExp(String.raw`"secrets?"[ \t]*:[ \t]*(${STRING}|[{[](?:${STRING}|[^"}\]\n])*)`, "gi");
const TOKEN = new RegExp(String.raw`(${STRING}|[^\s"{[,:]+)([ \t]*:)?`, "g");

/** The same for a file with faults. It goes by the text, since a line that is no case, or no JSON, has secrets too. */
export function secretsInText(text: string): NamedSecret[] {
  const lines = isArray(text) ? text.replace(/[\r\n]/g, " ") : text;
  const tokens = [...lines.matchAll(SECRETS_KEY)].flatMap(([, secrets = ""]) => [...secrets.matchAll(TOKEN)]);
  return tokens.flatMap(([, token = "", colon]): NamedSecret[] => {
    const parsed = parseJson(token);
    const value = parsed.fault === undefined ? String(parsed.value ?? "") : token;
    return value.trim() && (!colon || looksLikeValue(value)) ? [[UNNAMED, value]] : [];
  });
}
