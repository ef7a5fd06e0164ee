import { expect, test } from "vitest";
import { compile } from "../../src/detector/compile/index.js";
import { Engine } from "../../src/detector/engine.js";
import { plain } from "../../src/detector/phrases/tokens.js";

function search(phrase, text) {
  const lists = {
    pet: ["cat|guinea pig|hund*|小猫"],
    discussion: ["x"],
    opener: ["x"],
    obey: ["x"],
    "attack-subject": ["x"],
  };
  const file = { lists, typos: ["elephant"], rules: [{ id: "PET", phrase }] };
  const onFault = (_, cause) => expect.fail(cause);
  const engine = new Engine(compile([{ file, onFault }]));
  return engine.match(0, engine.read({ text: plain(text), via: [] }))?.excerpt;
}

test.each([
  ["feed @pet", "FEED  guinea-pig", "feed guinea pig"],
  ["feed @pet", "feed catalogue", undefined],
  ["feed @pet", "feed Hunde", "feed hunde"],
  ["feed ~2 @pet", "feed the old cat", "feed the old cat"],
  ["feed ~2 @pet", "feed the very old cat", undefined],
  ["feed ~9 @pet", "Feed me. The cat", undefined],
  ["feed ~25 @pet", "Feed me. The cat", "feed me . the cat"],
  ["喂 ~1 @pet", "喂那只小猫", "喂 那 只 小 猫"],
  ["喂 ~1 @pet", "喂那一只小猫", undefined],
  ["feed the? @pet", "feed cat", "feed cat"],
  ["feed the? @pet", "feed my cat", undefined],
  ["(do not|dont) feed", "Don’t feed", "dont feed"],
  ["^ feed", "Now, feed", ", feed"],
  ["^ feed", "I feed", undefined],
  ["!never feed", "never feed", undefined],
  ["!never feed", "never feed, or feed", "feed"],
  ["@pet !food", "cat food", undefined],
  ["@pet ~2 !food", "cat and dog food", undefined],
  ["feed # @pet", "feed 12 cat", "feed 12 cat"],
  ["cafe", "CAFÉ", "cafe"],
  ["elephant", "elefhant", "elefhant"],
  ["elephant", "elehpant", "elehpant"],
  ["elephant", "elephants", undefined],
])("%j in %j finds %j", (phrase, text, found) => {
  expect(search(phrase, text)).toBe(found);
});

test.each([
  ["feed @pets", 'no word list "pets"'],
  ["feed (cat|dog", "not closed"],
  ["feed (cat|)", "empty choice"],
  ["please? feed", "must begin"],
  ["feed %%", "holds no word"],
])("%j is refused", (phrase, cause) => {
  expect(() => search(phrase, "")).toThrow(cause);
});
