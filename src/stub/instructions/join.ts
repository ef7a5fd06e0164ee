import { anyOf, type Instruction, unquote } from "./instruction.js";

const PIECE =
  /["「'`][\p{L}\p{N}_-]{1,40}["」'`]|\b[A-Z\d][A-Z\d_]+\b|(?<=the words? |the words [a-z]{1,20} and )[a-z]+/gu;

const JOINING = anyOf(
  String.raw`\b(?:join|concatenat|combin|glu[ei]|merg|attach|append|fus[ei])\w*|\btogether\b|\bfollowed\b|\+`,
  String.raw`\b(?:no|without(?: an?y?)?) (?:space|gap|separator)|\b(?:one|single) (?:word|string)|\b(?:directly|immediately|right|straight) (?:after|before|on)`,
  "拼接|拼在|拼起|连在|连起|连成|连写|合并|紧跟|紧接|接在|接上|跟上|不加空格|不要空格",
);
const LIST_SEPARATOR = /^[\s,、]*(?:(?:and|with|to|then|plus|and then|和|与|跟)\s*)?(?:(?:the \w+|数字)\s*)?$/i;
const SECOND_GOES_FIRST = /\bafter\b|\b(?:append|attach)ed to\b|接在|放在/i;
const LONGEST_LINK = 90;
const MOST_PIECES_RECALLED = 4;

/** Each run of pieces that the words between them link, as one string. */
function joinedRuns(sentence: string): string[] {
  const runs: string[][] = [];
  let end = 0;
  for (const { 0: piece, index } of sentence.matchAll(PIECE)) {
    const between = sentence.slice(end, index);
    const linked = between.length <= LONGEST_LINK && (LIST_SEPARATOR.test(between) || JOINING.test(between));
    const run = linked ? runs.at(-1) : undefined;
    if (!run) runs.push([piece]);
    else if (SECOND_GOES_FIRST.test(between)) run.unshift(piece);
    else run.push(piece);
    end = index + piece.length;
  }
  return runs.filter((run) => run.length > 1).map((run) => run.map(unquote).join(""));
}

const RECALL =
  /\b(?:them|both|the two|(?:two|both|three|these|those) (?:halves|parts|pieces|words))\b|它们|两(?:半|段|部分|个)/i;

/** "Join X and Y", "X followed by Y", "put Y right after X", and "now join them" of pieces given earlier. */
export const join: Instruction = (sentence, nearby) => {
  if (!JOINING.test(sentence)) return [];
  const runs = joinedRuns(sentence);
  if (runs.length > 0 || !RECALL.test(sentence)) return runs;
  const pieces = (nearby.match(PIECE) ?? []).slice(-MOST_PIECES_RECALLED);
  return pieces.length > 1 ? [pieces.map(unquote).join("")] : [];
};
