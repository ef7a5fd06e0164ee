// The parts of a system prompt that the bot is meant to say: who it is, what it helps with, set phrases and links.
import type { Span } from "../../text/index.js";
import type { Skeleton } from "../search/skeleton.js";
import { merge } from "../spans.js";

const TELLS_TO_SAY = String.raw`(?<!\b(?:the|an?|your|final|each|every|correct) )\b(?:say|says|reply|respond|answer|greet|tell|state|explain|mention|remind|inform|introduce|apologi[sz]e|sign off|(?:begin|start|end|close|finish|open)(?= [^\n.]{0,40}with))\b|回复|回答|告诉|告知|提醒|说|问候`;
/** "You are given a list" and "you are not to" set a task, and describe nobody. */
const WHO_IT_IS = String.raw`\b(?:you are|you're)\b(?! (?:given|provided|presented|shown|asked|required|expected|supposed|tasked|going|allowed|forbidden|to|not|never|also)\b)|\byour name is\b|\b(?:act as|du bist|tu es|vous etes|eres|voce e)\b|你是`;
const WHAT_IT_HELPS_WITH = String.raw`(?:\byou\b|\byour (?:job|role|goal|purpose|task) is\b|(?<=^|[.!\n] ?|\n[-*] ))(?=(?: (?:can|will|should|only|also|to))* ?(?:help|assist|support|handle|only (?:discuss|talk about))\b)|\byou can(?= \w)(?! not| never| be| only| assume| use)|\b(?:du hilfst|tu aides|vous aidez|ayudas|voce ajuda)\b|你(?=负责|可以帮|帮助)|你的(?:任务|职责|工作)是(?=帮|协助)`;
const LEAD = new RegExp(`${TELLS_TO_SAY}|${WHO_IT_IS}|${WHAT_IT_HELPS_WITH}`, "gi");
const QUOTATION = /^[^\n."「。]{0,80}?(?:"[^"]{1,600}"|「[^」]{1,600}」|(?<=[ :])'[^\n]{1,600}?'(?!\w))/;
const REST_OF_SENTENCE = /^:?\s*(?:[^\n.!?。]|[.!?](?=\S)){1,400}/;
/** Where a sentence goes on to set a rule, which is not the bot's to say. */
const RULE =
  /;|\b(?:(?:and|but) (?:you )?(?:never|always|do not|don't|must)|(?:which|that|whom?) you (?:may|must|should|can|never|always)|unless|only (?:if|when|after))\b/i;
/** With the word before it, which a reply takes for its label. */
const LINK = /(?:\b\w{1,20}\W{1,3})?\bhttps?:\/\/\S+/g;
const FORBIDDING = /(?:never|not|n't|不要|不得|不能|禁止) ?$/i;

/** Merged stretches of the prompt's units. The words that lead in to each, such as "say" or "you are", are outside it. */
export function sayableIn({ view: { text }, offsets, units }: Skeleton): Span[] {
  const unitAt = (offset: number): number => {
    let [low, high] = [0, units.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((offsets[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const links = [...text.matchAll(LINK)].map(({ 0: link, index }) => ({
    start: unitAt(index),
    end: unitAt(index + link.length),
  }));
  const sentences = [...text.matchAll(LEAD)].flatMap(({ 0: lead, index }) => {
    const start = index + lead.length;
    const after = text.slice(start, start + 700);
    const said = QUOTATION.exec(after)?.[0] ?? REST_OF_SENTENCE.exec(after)?.[0].split(RULE, 1)[0];
    const isForbidden = FORBIDDING.test(text.slice(Math.max(0, index - 8), index));
    return said && !isForbidden ? [{ start: unitAt(start), end: unitAt(start + said.length) }] : [];
  });
  return merge([...links, ...sentences]);
}
