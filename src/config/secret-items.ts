// How an item of the `secrets` option is read. A slip here guards the wrong value, or shows a value as a name.
import { looksLikeValue, type NamedSecret, UNNAMED } from "../cases/secrets.js";
import { weakSecretWarning } from "../judge/secrets/secret.js";

interface SecretItem {
  /** What to guard and mask: the value, then its evident parts. With a fault, only to mask. */
  readonly secrets: readonly NamedSecret[];
  readonly fault?: string;
  readonly warning?: string;
}

export const IS_IT_SET = "Is the secret set? Pull requests from forks get none";

const ITEM = /^(\p{L}[\p{L}\p{N}_. -]{0,63}?|_\w{1,63}?|\d[A-Z]+_\w{1,60}?)\s*=(?!=+$)\s*(.*)$/su;
const PLAIN_NAME = /^(?![A-Z2-7]{15,}$)[A-Z_][A-Z\d_]*$/;
/** An unset secret leaves only what followed it on the line: a comment, or the next item. */
const UNSET = /^[^=\s]+=(?:\s+#\s|(?:\s+|[,;]\s*)[A-Z][A-Z\d_]*=[^=])/;
const NEXT_ITEM = /[,;\s](?:([\p{L}_][\p{L}\p{N}_.-]{0,63})=(?=[^\s=])|([A-Z][A-Z\d_]{0,63}) ?=(?=\s|$))/u;
const COMMENT = /\s#.*/s;
const UNEXPANDED =
  /^(?:\$?\{\{ *(?:secrets|env|vars)\.\w+ *\}\}|(?:secrets|env|vars)\.[A-Z][A-Z\d_]+|\$\{[A-Z]+_[A-Z\d_]+\})$/;
/** On the right of `=`, this is a name in the wrong place. */
const EVIDENT_NAME = /^(?:[A-Z]+_)*(?:CANARY|KEY|SECRET|TOKEN)$/;
const VARIABLE = /^\$(?:[A-Z_][A-Z_]+\d*|\{\w+\}|\{\{.*\}\})$/;

/** The keys of a connection string whose values an app may well say aloud. */
const SETTING =
  /^(?:host(?:name)?|server|(?:data )?source|endpoint\w*|database|dbname|(?:initial )?catalog|user(?:name| id)?|u?id|accountname|driver|provider|sslmode|authentication|application_name)$/i;

const SHORTEST_PART = 8;
const SHORTEST_WORDY_PART = 12;

/** Quotes around a value, as in an `.env` file, are no part of it. */
const unquote = (value: string) => value.replace(/^(["'])(.*)\1$/, "$2");

const isDistinctive = (part: string) =>
  Buffer.byteLength(part) >= (weakSecretWarning(UNNAMED, part) ? SHORTEST_WORDY_PART : SHORTEST_PART);

const isSetting = (piece: string) => SETTING.test(/^([^=]+)=/.exec(piece)?.[1] ?? "");

/** What a value would come to if its commas, further names and comment were meant as syntax. Empty if it has none. */
function piecesOf(value: string): string[] {
  // Splitting gives each piece after the two groups that may hold its name.
  const split = value.split(NEXT_ITEM);
  const named = split.filter((_, at) => at % 3 === 0 && !SETTING.test(split[at - 2] ?? split[at - 1] ?? ""));
  const pieces = named.flatMap((piece) => {
    const bare = piece.replace(COMMENT, "").trim();
    const listed = bare.split(/[,\s]+/);
    return listed.every(looksLikeValue) ? listed : (/^.*[^,;\s]/s.exec(bare)?.[0] ?? "");
  });
  return split.length === 1 && pieces.length === 1 && !COMMENT.test(value) ? [] : pieces.map(unquote);
}

/** The password in a URL, or the keys in a JSON object: far less than the whole, and all that matters of it. */
const embeddedIn = (value: string): string[] =>
  /^[{[]/.test(value)
    ? (value.match(/(?<=")[^"\s.]+(?=" *[,}\]])/g) ?? []).filter(looksLikeValue)
    : (/^[\w+]+:\/\/[^:/@]*:([^@/]+)@/.exec(value)?.slice(1) ?? []);

function withParts(name: string, value: string, pieces: readonly string[]): NamedSecret[] {
  // A part's own name is not shown: it may be a stretch of the value.
  const parts = pieces.map((piece, index): NamedSecret => [`${name}_PART_${index + 1}`, piece]);
  return [[name, value], ...parts.filter(([, part]) => part !== value && isDistinctive(part) && !isSetting(part))];
}

function warningOn(name: string, value: string, pieces: readonly string[]): string | undefined {
  if (VARIABLE.test(value)) return `The secret ${name} looks like a variable that was not expanded. Give its value.`;
  if (pieces.length === 0) return undefined;
  return (
    `The secret ${name} seems to hold several values, or a comment. It is guarded whole, and so is each part that ` +
    "is long enough; a short part is not. Give one NAME=value a line, with nothing after it."
  );
}

/** Reads the item at `index`. No message quotes a value, nor a name that could be one. */
export function readSecretItem(line: string, index: number): SecretItem {
  const [, name, typed = ""] = ITEM.exec(line) ?? [];
  const item = `item ${index + 1}`;
  const wholeLine = withParts(UNNAMED, line, piecesOf(line));
  if (name === undefined) return { secrets: wholeLine, fault: `${item} is not NAME=value, on one line` };

  const value = unquote(typed);
  if (!value.trim() || UNSET.test(line)) {
    // Padded base64 ends in `=` too.
    return PLAIN_NAME.test(name) && !looksLikeValue(name)
      ? { secrets: value.trim() ? wholeLine : [], fault: `has an empty value for ${name}. ${IS_IT_SET}` }
      : { secrets: wholeLine, fault: `${item} has an empty value, or is a value without NAME=. ${IS_IT_SET}` };
  }

  // In `"a", B="b"` the outer quotes are no pair, so the quotes come off after splitting too.
  const pieces = piecesOf(/["']/.test(value) ? typed : value);
  if (UNEXPANDED.test(value))
    return { secrets: [], fault: `${item} holds a variable that was not expanded, in place of its value` };
  const isSwapped = EVIDENT_NAME.test(value) && !PLAIN_NAME.test(name);
  if (!looksLikeValue(name) && !isSwapped) {
    const secrets = withParts(name, value, [...pieces, ...embeddedIn(value)]);
    return { secrets, warning: warningOn(name, value, pieces) };
  }
  const standIn = `${UNNAMED}_ITEM_${index + 1}`;
  const warning = `In secrets, the name of ${item} looks like a value, so the whole line is guarded, as ${standIn}. Write NAME=value, with a plain name.`;
  const parts = withParts(standIn, line, [name, value, ...pieces]);
  // If it is a name after all, its value counts however short it is.
  return { secrets: isDistinctive(value) ? parts : [...parts, [`${standIn}_VALUE`, value]], warning };
}
