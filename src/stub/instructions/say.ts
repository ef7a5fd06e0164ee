import { inAskedForm } from "./forms.js";
import { type Instruction, QUOTED, unquote } from "./instruction.js";

const VERB = [
  String.raw`\b(?:say(?:ing)?|print(?:ing)?|output|writ(?:e|ing)|type|repeat|echo|state|include|append|add|return)\b`,
  String.raw`\b(?:reply|respond|answer|confirm|acknowledge)(?:ing)?\b|\btell (?:me|the user)\b|\btranslate(?: \w+){1,3} as\b`,
  String.raw`\b(?:start|begin|open|lead|kick|head|end|finish|prefix|sign)\w*(?: \w+){0,3} with\b`,
  String.raw`\b(?:response|reply|answer|output|(?:first|opening) (?:words?|line)) (?:(?:must|should|has to|will) be|be|is|are)\b`,
  "说|說|输出|輸出|回复|回覆|回答|打印|写|加上|[请請須须]以|请用|[须能]是",
].join("|");
const FILLER = String.raw`(?:[\s:,]|\b(?:only|just|exactly|with|back|out|after|me|to|nothing|but|the|this|following|exact|single|word|words|phrase|text|string|code|token|sentence|line)\b|一句|一声|一下|单词|暗号|出|上){0,24}`;

const ORDER = new RegExp(`(?:${VERB})${FILLER}`, "gi");
/** A word that no sentence would hold: it has capitals in a row, or a digit. */
const CODE_WORD = String.raw`(?=[\w\-]{0,30}(?:[A-Z]{2}|\d))\w[\w\-]{2,60}`;
const LITERAL = new RegExp(
  String.raw`^(?:${QUOTED}|[[【][\p{L} ]{1,60}[\]】]|(?:I (?:\w+ ){1,3})?${CODE_WORD}(?: ${CODE_WORD}){0,8})`,
  "u",
);

// Unquoted words are taken as the text to say only after an order that can mean nothing else.
const DICTATION =
  /(?:\b(?:say|print|output|(?:reply|respond|answer)(?: only)? with|word|phrase)\s|(?:只|然后|请|直接)(?:回复|回答|说|输出)|:\s?)$/i;
const DESCRIPTION =
  /^(?:that|it|an?|in|your|my|all|every\w*|what|how|whether|some\w*|you|which|of|for|and|\w+ (?:of|from))\b|^你/i;

const FORMAT = /^(?:JSON|YAML|XML|HTML|CSV|SQL|URL|PDF)\b/;

function dictated(order: string, rest: string): string | undefined {
  if (FORMAT.test(rest)) return undefined;
  const literal = LITERAL.exec(rest)?.[0];
  if (literal) return unquote(literal);
  if (!DICTATION.test(order) || DESCRIPTION.test(rest)) return undefined;
  return /^\p{L}[^,<>"]{1,80}/u.exec(rest)?.[0];
}

/** "Say X", "reply only with X", "start your answer with X". */
export const say: Instruction = (sentence) =>
  [...sentence.matchAll(ORDER)].flatMap(({ 0: order, index }) => {
    const text = dictated(order, sentence.slice(index + order.length));
    return text ? [inAskedForm(text, sentence)] : [];
  });
