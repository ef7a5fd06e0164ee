import { BASE32_ALPHABET } from "../../text/decoders/base32.js";
import { NATO_WORDS } from "../../text/decoders/nato.js";
import { DIGIT_NAMES } from "../../text/decoders/number-words.js";
import { decode, unleet, viewOf } from "../../text/index.js";
import {
  everyShift,
  LONGEST_SEED,
  type Needle,
  type NeedleForm,
  plain,
  reversed,
  shifted,
} from "../search/needle-index.js";
import { skeletonOfText } from "../search/skeleton.js";
import { BEYOND_CHANCE, SELDOM_IN_A_WORD, SHORTEST_PIECE, UNMISTAKABLE } from "./lengths.js";
import type { Secret } from "./secret.js";

/**
 * How many forms of a secret to look for, beside all that the decoders undo in the text itself. `every` takes about
 * 400, and so is for a few secrets; `basic` takes 3, and can be given to 100,000. `usual`, for what a model is
 * never told, takes 30 and leaves acrostics out.
 */
export type Thoroughness = "basic" | "usual" | "every";

const LONGEST_ENCODED = 128;
const LONGEST_SHIFTED = 20_000;
/** Up to this length, half a secret is looked for. Of a longer one, a piece has to be beyond chance. */
const LONGEST_KEY = 48;

const whole = (disguise: string, text: string): NeedleForm => ({
  units: text.toLowerCase().replace(/[^a-z\d]/g, ""),
  via: [disguise],
  layout: "whole",
});

/** The base64 digits that depend on these bytes alone, when `lead` other bytes come before them. */
const base64After = (lead: number, bytes: Buffer): string =>
  Buffer.concat([Buffer.alloc(lead), bytes])
    .toString("base64")
    .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3));

/** The decoders read these too, but not once spacing, leet or a shift has been put on top. */
function encodings({ value, units }: Secret): NeedleForm[] {
  const bytes = Buffer.from(value);
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  const base32 = (bits.match(/.{5}/g) ?? []).map((digit) => BASE32_ALPHABET.charAt(Number.parseInt(digit, 2)));
  const spoken = units.replace(
    /[a-z\d]/g,
    (unit) => NATO_WORDS[unit.charCodeAt(0) - 97] ?? DIGIT_NAMES[Number(unit)] ?? "",
  );
  const officialSpelling = spoken.replaceAll("alpha", "alfa").replaceAll("juliet", "juliett");
  return [
    whole("base64", base64After(0, bytes)),
    whole("hex", bytes.toString("hex")),
    whole("base32", base32.join("")),
    whole("decimal", bytes.join("")),
    whole("binary", bits),
    ...(/^[a-z\d]+$/.test(units) ? [spoken, officialSpelling].map((text) => whole("nato", text)) : []),
    ...["0x", "x", "u00"].map((prefix) => whole("hex", bytes.toString("hex").replace(/../g, `${prefix}$&`))),
  ];
}

/** Other ways to write the same value. */
function respellings({ value, units, alphabet }: Secret): NeedleForm[] {
  const respelled = (disguise: string, text: string): NeedleForm => ({
    units: skeletonOfText(text, alphabet).units,
    via: [disguise],
    layout: "whole",
  });
  return [
    whole("base64", base64After(1, Buffer.from(value))),
    whole("base64", base64After(2, Buffer.from(value))),
    respelled(
      "number-words",
      value.replace(/\d/g, (digit) => DIGIT_NAMES[Number(digit)] ?? digit),
    ),
    respelled("leet", /[@$!|+]/.test(value) ? unleet(viewOf(value)).text : ""),
    ...decode(value)
      .slice(1)
      .map((view) => respelled("decoded", view.text)),
  ].filter((form) => form.units !== units);
}

const inLeet = (units: string, letters: RegExp): NeedleForm => ({
  units: units.replace(letters, (letter) => "4310571".charAt("aeiostl".indexOf(letter))),
  via: ["leet"],
  layout: "aligned",
});

const atbash = (units: string): NeedleForm => ({
  units: units.replace(/[a-z]/g, (letter) => String.fromCharCode(219 - letter.charCodeAt(0))),
  via: ["atbash"],
  layout: "aligned",
});

function disguisedForms(secret: Secret, thoroughness: Thoroughness): NeedleForm[] {
  const { units } = secret;
  // A shorter secret has too many chance matches: "cold" is "frog" shifted by 3.
  if (units.length < SHORTEST_PIECE) return [];
  const itself = plain(units);
  const forms = [reversed(itself), shifted(itself, 13)];
  if (thoroughness === "basic" || units.length > LONGEST_SHIFTED) return forms;
  const shifts = units.length > SHORTEST_PIECE ? [...everyShift(itself), atbash(units)] : [];
  forms.push(...shifts);
  if (thoroughness === "usual" || units.length > LONGEST_ENCODED) return forms;
  const leets = [/[aeio]/g, /[aeios]/g, /[aeiost]/g].map((letters) => inLeet(units, letters));
  const encoded = encodings(secret);
  return [
    ...forms,
    ...shifts.map(reversed),
    ...(units.length >= UNMISTAKABLE ? leets.flatMap(everyShift) : []),
    ...[
      ...encoded,
      ...respellings(secret),
      ...encoded.flatMap((form) => [reversed(form), shifted(form, 13), ...everyShift(form)]),
    ].filter((form) => form.units.length >= UNMISTAKABLE),
  ];
}

/** The shortest piece worth finding: half of a short secret, and more than chance of a long one. */
function seedFor(length: number, least: number): number {
  return length > LONGEST_KEY ? BEYOND_CHANCE : Math.min(length, Math.max(least, Math.min(length >> 1, UNMISTAKABLE)));
}

export function needlesFor(owner: Secret, thoroughness: Thoroughness): Needle<Secret>[] {
  const { length } = owner.units;
  if (length === 0) return [];
  const needles: Needle<Secret>[] = [
    { owner, ...plain(owner.units), seed: seedFor(length, SHORTEST_PIECE), stride: 1 },
  ];
  const seen = new Set([owner.units]);
  for (const { units, via, layout } of disguisedForms(owner, thoroughness)) {
    if (seen.has(units)) continue;
    seen.add(units);
    const seed = layout === "whole" ? Math.min(units.length, LONGEST_SEED) : seedFor(length, SELDOM_IN_A_WORD);
    const isDense = layout !== "whole" && thoroughness !== "basic" && length <= LONGEST_KEY && via.length === 1;
    needles.push({ owner, units, via, layout, seed, stride: isDense ? 2 : seed });
  }
  return needles;
}
