import { unscramble } from "./ciphers.js";
import { INLINE_DECODERS, RUN_DECODERS } from "./decoders/index.js";
import { readInvisibleCodes, readTags } from "./hidden.js";
import { normalize } from "./normalize.js";
import { rewrite, type Span, type View, ViewBuilder, viewOf } from "./view.js";

const DEEPEST_CHAIN = 3;
const INLINE = Object.entries(INLINE_DECODERS).map(([name, { gate, pattern, decode }]) => ({
  name,
  gate,
  pattern,
  decode,
}));
const RUNS = Object.entries(RUN_DECODERS).map(([name, { gate, find }]) => ({ name, gate, find }));

/** How much text is kept on either side of an escape. What is further away reads the same in the parent view. */
const MARGIN = 500;

/** The stretches of a view in which an inline decoder has something to read. */
function surroundings(view: View): View | undefined {
  const { text } = view;
  const matches: Span[] = [];
  for (const { gate, pattern } of INLINE) {
    if (gate?.test(text) === false) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      matches.push({ start: match.index, end: pattern.lastIndex });
      // Whatever starts within half a margin is kept anyway.
      pattern.lastIndex += MARGIN / 2;
    }
  }
  if (matches.length === 0) return undefined;
  const builder = new ViewBuilder(view);
  let done = 0;
  for (const match of matches.sort((one, other) => one.start - other.start)) {
    const start = wordEdgeFrom(text, match.start - MARGIN);
    if (start > done) builder.put("\n~\n", start, start);
    const from = Math.max(start, done);
    done = Math.max(done, wordEdgeFrom(text, match.end + MARGIN));
    builder.keep(from, done);
  }
  return builder.finish();
}

/** The next space, if it is near: a cut inside a word would make a new word. */
function wordEdgeFrom(text: string, position: number): number {
  if (position <= 0 || position >= text.length) return position <= 0 ? 0 : text.length;
  return position + Math.max(0, text.slice(position, position + 40).search(/\s/));
}

function readInline(view: View): View | undefined {
  const excerpt = surroundings(view);
  if (!excerpt) return undefined;
  let result = excerpt;
  for (const { name, gate, pattern, decode } of INLINE) {
    if (gate?.test(result.text) !== false) result = rewrite(result, pattern, name, decode);
  }
  return result === excerpt ? undefined : result;
}

function readRuns(view: View): View | undefined {
  let builder: ViewBuilder | undefined;
  let lastGate: RegExp | undefined;
  let passes = false;
  for (const { name, gate, find } of RUNS) {
    if (gate !== lastGate) passes = gate.test(view.text);
    lastGate = gate;
    if (!passes) continue;
    for (const { text, start, end } of find(view.text)) {
      builder ??= new ViewBuilder(view);
      builder.putLine(text, start, end, name);
    }
  }
  return builder?.finish();
}

/**
 * All the payloads of one step share a view, so the number of views has a fixed bound. The cost is linear in the
 * text, and there is no budget for decoys to use up.
 */
export function viewsOf(raw: View, stepsLeft: number): [View, ...View[]] {
  const view = normalize(raw);
  const views: [View, ...View[]] = [view];
  const follow = (child: View | undefined, steps: number): void => {
    if (child) views.push(...viewsOf(child, stepsLeft - steps));
  };
  if (stepsLeft >= 1) {
    follow(readTags(raw), 1);
    follow(readInvisibleCodes(raw), 1);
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
 * the text around its escapes, with them undone, and the payloads of its encoded runs (one a line), through chains of three.
 */
export const decode = (text: string): [View, ...View[]] => viewsOf(viewOf(text), DEEPEST_CHAIN);
