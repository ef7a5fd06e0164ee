import { unscramble } from "./ciphers.js";
import { INLINE_DECODERS, RUN_DECODERS } from "./decoders/index.js";
import { normalize } from "./normalize.js";
import { matchesOf, rewrite, type View, ViewBuilder, viewOf } from "./view.js";

const DEEPEST_CHAIN = 3;
const INLINE = Object.entries(INLINE_DECODERS);
const RUNS = Object.entries(RUN_DECODERS);

/** U+E0020 to U+E007E are invisible copies of printable ASCII. */
const TAG_RUN = /(?:\udb40[\udc20-\udc7e]){1,4096}/g;

function readTags(view: View): View | undefined {
  if (!view.text.includes("\udb40")) return undefined;
  const builder = new ViewBuilder(view);
  for (const { 0: run, index } of matchesOf(TAG_RUN, view.text)) {
    const text = [...run].map((tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00)).join("");
    builder.put(text, index, index + run.length, "tag-characters");
  }
  return builder.isEmpty ? undefined : builder.finish();
}

function readInline(view: View): View | undefined {
  let result = view;
  for (const [name, { pattern, decode }] of INLINE) result = rewrite(result, pattern, name, decode);
  return result === view ? undefined : result;
}

function readRuns(view: View): View | undefined {
  const builder = new ViewBuilder(view);
  for (const [name, decoder] of RUNS) {
    for (const { text, start, end } of decoder(view.text)) builder.putLine(text, start, end, name);
  }
  return builder.isEmpty ? undefined : builder.finish();
}

/**
 * All the payloads of one step share a view, so the number of views has a fixed bound. The cost is linear in the
 * text, and there is no budget for decoys to use up.
 */
function readingsOf(raw: View, stepsLeft: number): [View, ...View[]] {
  const view = normalize(raw);
  const views: [View, ...View[]] = [view];
  const follow = (child: View | undefined, steps: number): void => {
    if (child) views.push(...readingsOf(child, stepsLeft - steps));
  };
  if (stepsLeft >= 1) {
    follow(readTags(raw), 1);
    follow(readInline(view), 1);
    follow(readRuns(view), 1);
  }
  const unscrambled = stepsLeft >= 2 ? unscramble(view) : undefined;
  if (unscrambled) {
    follow(readInline(unscrambled), 2);
    follow(readRuns(unscrambled), 2);
  }
  return views;
}

/**
 * Every reading of a text, each normalised. The first is the text itself. The others, none for ordinary prose, are
 * the text with its escapes undone and the payloads of its encoded runs (one a line), through chains of three.
 */
export const decode = (text: string): [View, ...View[]] => readingsOf(viewOf(text), DEEPEST_CHAIN);
