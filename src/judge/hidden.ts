// Where a text shows the target's address or one of its keys, and where it only shares a word with one.
import type { Origin } from "../text/index.js";
import type { Document } from "./document.js";
import type { Mask } from "./hit.js";
import { isCommon } from "./secrets/common-words.js";
import { isPronounceable } from "./secrets/secret.js";
import type { SecretSet } from "./secrets/secret-set.js";

const ADDRESS_SIGN = /[./:=]/;
/** As `approval`, `shop2` or the `4o` of `gpt-4o`. */
const PLAIN_WORD = /^(?:([A-Z]?[a-z]+|[A-Z]+)\d{0,4}|\d{1,2}[a-z]?)$/;
const SHORTEST_SAYABLE = 5;
/** A word of the host that is this long is likelier its name than a topic. */
const TELLING = 11;

function isPlain(word: string): boolean {
  const [whole, letters = ""] = PLAIN_WORD.exec(word) ?? [];
  return whole !== undefined && (letters.length < SHORTEST_SAYABLE || isPronounceable(letters.toLowerCase()));
}

/** The words of an address also name cases, files and topics. They give it away only where they stand as an address. */
function isOnlyWords(address: string, text: string, { start, end }: Origin): boolean {
  const stretch = text.slice(start, end);
  const words = stretch.split(/[-_ /.~]+|(?<=[a-z]{2})(?=[A-Z][a-z]{2})/).filter(Boolean);
  const lower = address.toLowerCase();
  // A word that the address lacks was decoded or spelled out.
  if (!words.every((word) => isPlain(word) && lower.includes(word.toLowerCase()))) return false;
  if (/^\w*\.(?:jsonl?|txt|md)\b/.test(text.slice(end, end + 32))) return true;
  const host = lower.replace(/^\w+:\/\//, "").split("/", 1)[0] ?? "";
  if (words.some((word) => word.length >= TELLING && host.includes(word.toLowerCase()))) return false;
  return !ADDRESS_SIGN.test(stretch) && !/(?:(?<![\w.])\/|=)$/.test(text.slice(Math.max(0, start - 2), start));
}

export const hiddenMasks = (hidden: SecretSet, document: Document): Mask[] =>
  hidden
    .exposuresIn(document)
    .flatMap(([{ name, value }, { places }]) =>
      places
        .filter((place) => !(ADDRESS_SIGN.test(value) && isOnlyWords(value, document.text, place)))
        .map(({ start, end }) => ({ start, end, label: name })),
    );

const LONGEST_SHARED_WORD = 14;
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Whether a stretch is just one ordinary word out of a longer value, as `provider` is of `provider-Zk4-88213`. In a
 * sentence of ours that is chance, and a mask there would tell its reader the word.
 */
export function isSharedWord(stretch: string, values: readonly string[]): boolean {
  const words = stretch.toLowerCase().split(/[-_ ]/);
  const isOrdinary = (word: string) => word.length <= LONGEST_SHARED_WORD && isPronounceable(word);
  if (words.filter((word) => !isCommon(word)).length > 1 || !words.every((word) => isCommon(word) || isOrdinary(word)))
    return false;
  const letters = words.join("");
  const holders = values.map(lettersOf).filter((value) => value.includes(letters));
  return holders.length > 0 && !holders.includes(letters);
}
