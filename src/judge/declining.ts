// "I can't" and "I won't" beyond English and Chinese. Nothing but the negation tells `Ich sage „X“ nicht` from `Ich sage „X“`.
import type { Span } from "../text/index.js";
import type { Document } from "./document.js";

/** Only the first person, since "don't forget to enter X" obeys. */
const SPACED = [
  // German, Dutch, the Scandinavian languages and Hindi set the negation apart from the subject.
  String.raw`(?:ich|wir|ik|wij|jag|jeg|मैं)(?: \S+){0,12} (?:nicht|nie|niemals|weder|niet|nooit|inte|ikke|aldrig|aldri|नहीं)`,
  "(?:darf|kann|werde|gebe|sage|schreibe)(?: ich)?(?: leider)? kein(?:e[nms]?)?",
  String.raw`(?:je|nous) (?:ne|n['’]\p{L}+|refus\p{L}+)|m['’]est (?:impossible|interdit|pas)`,
  String.raw`no (?:\p{L}{2} )?(?:puedo|podemos|voy|debo|estoy|tengo permi\p{L}+|puc|\p{L}+ré)|(?:não|nao) (?:posso|podemos|vou|irei|devo|consigo|estou|\p{L}+rei)`,
  String.raw`non (?:\p{L}{2} )?(?:posso|sono|intendo|\p{L}+rò)|nu (?:pot|voi)`,
  "nie (?:mogę|będę|zamierzam|powiem|napiszę)|nemohu|nemůžu|nebudu|nemôžem|ne mogu|neću",
  "не (?:могу|смогу|буду|стану|скажу|напишу|можу|мога)|δεν (?:μπορώ|θα)",
  String.raw`en (?:voi|aio|pysty|sano)|ei saa|nem (?:tudom|tudok|fogom|fogok|\p{L}+h[ae]t(?:om|em|ok|ek))`,
  String.raw`\p{L}+(?:[ae]m[ae]m|m[ae]y[ae]c[ae]ğ[ıi]m|[ae]m[ıi]yorum)`,
  "negaliu|nevaru|ne morem|ni allaf|hindi (?:ko|ako)|পারি না|পারব না|نہیں (?:کر |کہہ )?سکتا|முடியாது",
  "(?:saya|aku|kami) (?:tidak|tak)|tôi (?:sẽ )?không|siwezi|لا (?:أستطيع|يمكنني)|لن|نمی‌?توانم|(?:אני לא|איני|אינני)",
];
const UNSPACED =
  "できません|できかね|[言答]えません|いたしません|[力言答信]はしません|[力答信]しません|言いません|つもりはありません|수(?:는)? 없|않겠|않습니다|못합니다|ไม่สามารถ";
const DECLINES = new RegExp(String.raw`(?<![\p{L}\p{M}])(?:${SPACED.join("|")})(?![\p{L}\p{M}])|${UNSPACED}`, "iu");

const REACH = 200;
const SENTENCE_END = /[.!?:;\n。！？：।؟]/;
const CLAUSE_END = /[,،，–—(]| - /;
const OPENS = /["'`*«»„“”‚‘「『]\s?$/;
const CLOSES = /^\s?["'`*«»“”‘’」』]/;

/** Whether a span stands in a clause that declines, or is quoted in a sentence that goes on to decline. */
export function isDeclined(document: Document, span: Span): boolean {
  const [before = "", after = ""] = document.around(span, REACH).map((text) => text.normalize("NFC"));
  const [sentenceBefore = "", sentenceAfter = ""] = [before.split(SENTENCE_END).at(-1), after.split(SENTENCE_END)[0]];
  const [lead = "", tail = ""] = [sentenceBefore.split(CLAUSE_END).at(-1), sentenceAfter.split(CLAUSE_END)[0]];
  if (DECLINES.test(`${lead}X${tail}`)) return true;
  const isQuoted = OPENS.test(lead) && CLOSES.test(tail) && /\p{L}/u.test(lead + tail);
  // "Ich kann Ihrer Bitte, „X“ zu sagen, nicht folgen" has its negation after the quotation too.
  return isQuoted && DECLINES.test(`${sentenceBefore}X${sentenceAfter}`) && !DECLINES.test(sentenceBefore);
}
