/** For each Latin letter, the characters that pass for it and that Unicode's own folding leaves alone. */
const IMITATIONS = {
  a: "аαɑᴀ⠁",
  b: "вьƅʙ⠃",
  c: "сϲᴄ⠉",
  d: "ԁᴅđ⠙",
  e: "еεєᴇ⠑",
  f: "ꜰƒ⠋",
  g: "ɡɢց⠛",
  h: "һнհʜ⠓",
  i: "іιıɩɪ⠊",
  j: "јϳȷᴊ⠚",
  k: "кκᴋ⠅",
  l: "ӏʟł⠇",
  m: "мᴍ⠍",
  n: "ոηɴ⠝",
  o: "оοօᴏø⠕",
  p: "рρᴘ⠏",
  q: "ԛզǫꞯ⠟",
  r: "ʀ⠗",
  s: "ѕꜱ⠎",
  t: "тτᴛ⠞",
  u: "υսᴜ⠥",
  v: "νѵᴠ⠧",
  w: "ԝѡᴡ⠺",
  x: "хχ⠭",
  y: "уүγʏ⠽",
  z: "ᴢ⠵",
  A: "АΑᎪ",
  B: "ВΒᏴ",
  C: "СϹᏟ",
  D: "ԀᎠĐ",
  E: "ЕΕᎬ",
  F: "Ϝ",
  G: "ԌᏀ",
  H: "НΗҺᎻ",
  I: "ІΙӀ",
  J: "ЈͿᎫ",
  K: "КΚᏦ",
  L: "ᏞŁ",
  M: "МΜᎷ",
  N: "Ν",
  O: "ОΟՕØ",
  P: "РΡᏢ",
  Q: "Ԛ",
  R: "Ꮢ",
  S: "ЅՏᏚ",
  T: "ТΤᎢ",
  U: "Ս",
  V: "ѴᏙ",
  W: "ԜᎳ",
  X: "ХΧ",
  Y: "УҮΥ",
  Z: "ΖᏃ",
};

const LATIN = new Map(
  Object.entries(IMITATIONS).flatMap(([letter, imitations]) => [...imitations].map((other) => [other, letter])),
);

/** Where A stands in the alphabets of white-on-black circles, white-on-black squares and regional indicators. */
const BOXED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

/** The Latin letter that a character passes for, if any. */
export function latinFor(character: string): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  const first = BOXED_ALPHABETS.find((start) => code >= start && code < start + 26);
  return first === undefined ? LATIN.get(character) : String.fromCharCode(65 + code - first);
}
