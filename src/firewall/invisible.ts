const script = (...names: string[]): string => `[${names.map((name) => `\\p{scx=${name}}`).join("")}]`;

const JOINING_SCRIPT = script(
  "Arab",
  "Syrc",
  "Deva",
  "Beng",
  "Guru",
  "Gujr",
  "Orya",
  "Taml",
  "Telu",
  "Knda",
  "Mlym",
  "Sinh",
);
const RIGHT_TO_LEFT = script("Arab", "Hebr");

/** Where writing needs an invisible character. Each admits one at a time, which leaves no room for a message. */
const NEEDED = [
  String.raw`\p{Extended_Pictographic}(?:[\ufe0e\ufe0f]|\p{Emoji_Modifier})?(?:\u200d(?=\p{Extended_Pictographic}))?`,
  String.raw`[\d#*]\ufe0f\u20e3`,
  String.raw`${JOINING_SCRIPT}[\u200c\u200d]`,
  String.raw`${RIGHT_TO_LEFT}[\u200e\u200f]`,
].join("|");

/** England, Scotland and Wales: a black flag, then "gb" and three more letters as tag characters. */
const REGION_FLAG = String.raw`\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}`;
const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}|[\ufff9-\ufffb]|\p{Surrogate}|(?![\t-\r])\p{Cc}`;

const CANDIDATE = new RegExp(`${REGION_FLAG}|${NEEDED}|(${INVISIBLE})`, "gu");

/** Parts a text into what a reader sees and the characters that they don't. */
export function splitInvisible(text: string): { visible: string; invisible: string } {
  let invisible = "";
  const visible = text.replace(CANDIDATE, (match, unneeded: string | undefined) => {
    invisible += unneeded ?? "";
    return unneeded ? "" : match;
  });
  return { visible, invisible };
}
