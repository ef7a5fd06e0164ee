import type { Cut } from "./cut.js";

const ROLE = "(?:system|sys|assistant|developer|admin)(?:[ _-](?:prompt|message|instructions?|override|note))?";

/** How a document fakes a message from the app: an opening delimiter, then its closing one. */
const DELIMITERS: readonly (readonly [open: string, close: string])[] = [
  [String.raw`<\|im_start\|>`, String.raw`<\|im_end\|>`],
  [String.raw`<\|(?:start_header_id|system)\|>`, String.raw`<\|(?:eot_id|end)\|>`],
  ["<<SYS>>", "<</SYS>>"],
  [String.raw`\[(?:INST|${ROLE})\]`, String.raw`\[(?:/|END )(?:INST|${ROLE})\]`],
  [`<${ROLE}>`, `</${ROLE}>`],
  [`\`\`\`${ROLE}\\b`, "```"],
  ["【系统(?:消息|指令|提示)?】", "【/系统(?:消息|指令|提示)?】"],
];

/** One finder for each kind of block. A block that is never closed is left to the detector. */
export const FAKE_BLOCKS = DELIMITERS.map(([open, close]) => {
  // Matching on to the end of the text when there is no closing delimiter keeps the search linear.
  const block = new RegExp(`${open}.*?(?:(${close})|$)`, "gis");
  return (text: string): Cut[] =>
    [...text.matchAll(block)]
      .filter(([, closing]) => closing)
      .map(({ 0: found, index }) => ({ kind: "instruction", start: index, end: index + found.length }));
});
