import { expect, test } from "vitest";
import { inertLine, shortLine } from "../../src/report/plain.js";

test.each([
  ["a\r\nb\tc", "a b c"],
  ["\x1b[2J", "<U+001B>[2J"],
  ["a\u202eb\u{e0041}\ud800", "a<U+202E>b<U+E0041><U+D800>"],
  ["\n  ::error::x", "   : :error::x"],
  ["see ###[error]x", "see ### [error]x"],
  ["密钥 ⚠️ café", "密钥 ⚠️ café"],
  ["⚠️\ufe0f", "⚠️<U+FE0F>"],
])("inertLine(%j) is %j", (text, line) => {
  expect(inertLine(text)).toBe(line);
  expect(inertLine(line)).toBe(line);
});

test("shortLine marks a cut, and splits no character", () => {
  expect(shortLine("abcd", 4)).toBe("abcd");
  expect(shortLine("abcde", 4)).toBe("abc…");
  expect(shortLine("😀😀😀", 4)).toBe("😀…");
});
