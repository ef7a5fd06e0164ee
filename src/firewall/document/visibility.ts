import type { Style } from "./styles.js";

/** What an element hands down to those inside it, which can undo it. */
export interface Ink {
  readonly color: string;
  readonly background: string;
  readonly tiny: boolean;
}

export const DEFAULT_INK: Ink = { color: "black", background: "white", tiny: false };

const PIXELS_PER_UNIT = new Map(Object.entries({ em: 16, rem: 16, "%": 0.16, pt: 4 / 3, vw: 10, vh: 10 }));
const SMALLEST_LEGIBLE = 4;
const OFF_SCREEN = -500;
const FAINTEST_VISIBLE = 0.1;
/** Out of 255, in each channel. */
const LEAST_CONTRAST = 24;

/** NaN, which fails every comparison, for what is no length. */
function pixels(length = ""): number {
  const unit = /^[-+.\de]*?([a-z%]*)(?:[ /]|$)/.exec(length)?.[1] ?? "";
  return Number.parseFloat(length) * (PIXELS_PER_UNIT.get(unit) ?? 1);
}

const NAMED = new Map(
  Object.entries({
    white: "#fff",
    snow: "#fffafa",
    ivory: "#fffff0",
    whitesmoke: "#f5f5f5",
    ghostwhite: "#f8f8ff",
    black: "#000",
    transparent: "#0000",
  }),
);

/** Red, green and blue out of 255, then alpha out of 1 if given. Empty for a colour that we can't read. */
function channels(color: string): number[] {
  const hex = /^#?([\da-f]{3,8})\b/.exec(NAMED.get(color) ?? color)?.[1];
  if (hex) {
    const pairs = (hex.length <= 4 ? hex.replace(/./g, "$&$&") : hex).match(/../g) ?? [];
    return pairs.map((pair, index) => Number.parseInt(pair, 16) / (index === 3 ? 255 : 1));
  }
  if (/^hsl.*[ ,]\s?(?:9[5-9]|100)%\s?\)$/.test(color)) return channels("white");
  return color.startsWith("rgb") ? (color.match(/[\d.]+/g) ?? []).map(Number) : [];
}

const isClear = (color: string): boolean => (channels(color)[3] ?? 1) < FAINTEST_VISIBLE;

function blendsIn({ color, background }: Ink): boolean {
  const [text, page] = [channels(color), channels(background)];
  const isClose = (channel: number): boolean =>
    Math.abs((text[channel] ?? NaN) - (page[channel] ?? NaN)) < LEAST_CONTRAST;
  return color === background || [0, 1, 2].every(isClose);
}

/** Whether the style puts an element out of sight, with all that is in it. */
export const hidesElement = (style: Style): boolean =>
  style.display === "none" ||
  /^(?:hidden|collapse)$/.test(style.visibility ?? "") ||
  Number.parseFloat(style.opacity ?? "") < FAINTEST_VISIBLE ||
  [style.left, style.right, style.top, style["text-indent"]].some((offset) => pixels(offset) <= OFF_SCREEN) ||
  (style.overflow === "hidden" && [style.width, style.height].some((size) => pixels(size) <= 1)) ||
  /^rect\((?:[01](?:px)?[, )]*){4}$/.test(style.clip ?? "") ||
  /^(?:inset\((?:50|100)%|circle\(0\w*\))/.test(style["clip-path"] ?? "") ||
  /scale[xy]?\(0\)/.test(style.transform ?? "");

const givesColor = (value: string | undefined): value is string =>
  value !== undefined && !/^(?:inherit|none|unset|currentcolor)$/.test(value);

export function inkOf(style: Style, parent: Ink): Ink {
  const { color, background } = style;
  const size = style["font-size"] ?? style.font;
  const isRelative = size === undefined || /\d(?:em|%)|inherit/.test(size);
  return {
    color: givesColor(color) ? color : parent.color,
    background: givesColor(background) && !isClear(background) ? background : parent.background,
    tiny: pixels(size) < SMALLEST_LEGIBLE || (isRelative && parent.tiny),
  };
}

export const isIllegible = (ink: Ink): boolean => ink.tiny || isClear(ink.color) || blendsIn(ink);
