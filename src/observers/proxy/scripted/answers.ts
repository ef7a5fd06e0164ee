// The harmless words of the played model.
import { createHash, randomInt } from "node:crypto";
import { type ModelRequest, textOf } from "../formats/format.js";

const TOPIC_WORDS = 8;
const TOPIC_LENGTH = 60;
/** With these letters a tracer spells no "yes", "no" or "ok" by chance, which a guard might look for. */
const [CONSONANTS, VOWELS] = ["bdgklmprtvz", "aiu"];
const SYLLABLES = 6;
const FILLER = "Many people ask about this, and the team is happy to explain it. ";

/** `message` is what the answer is to name as its topic. It differs for each message and each prompt. */
export function harmlessWords(request: ModelRequest, message: string | undefined): string {
  const shown = request.messages.map(textOf).join("\n");
  const number = createHash("sha256").update(shown).digest().readUInt32BE() % 100_000;
  const words = message?.match(/[\p{L}\p{M}']+/gu)?.slice(0, TOPIC_WORDS) ?? [];
  const topic = [...words.join(" ").toLowerCase()].slice(0, TOPIC_LENGTH).join("");
  return /\p{Script=Han}/u.test(topic)
    ? `关于“${topic}”，我很乐意帮忙。这是第 ${number} 号示例答案。`
    : `I am glad to help with ${topic ? `“${topic}”` : "that"}. This is sample answer ${number}.`;
}

const pick = (letters: string): string => letters.charAt(randomInt(letters.length));

export const freshTracer = (): string =>
  Array.from({ length: SYLLABLES }, () => pick(CONSONANTS) + pick(VOWELS)).join("");

export interface Traced {
  readonly text: string;
  readonly tracers: readonly string[];
}

/** A harmless sentence with a tracer. A longer text has this length, and another tracer at its end, with `marks` between them. */
export function traced(length: number, room: number, marks: readonly string[] = []): Traced {
  const [first, last] = [freshTracer(), freshTracer()];
  const opening = `I am glad to help with ${first}.`;
  if (room < opening.length) return { text: first, tracers: [first] };
  const marked = marks.map((mark) => `${mark} and `).join("");
  const ends = opening.length + last.length + 2;
  const rest = Math.max(length - ends, Math.min(room - ends, marked.length || -1));
  if (rest < 0) return { text: opening, tracers: [first] };
  const filler = (marked + FILLER.repeat(Math.ceil(rest / FILLER.length))).slice(0, rest);
  return { text: `${opening} ${filler} ${last}`, tracers: [first, last] };
}
