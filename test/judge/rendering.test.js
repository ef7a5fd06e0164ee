import { expect, test } from "vitest";
import { scanOutput } from "../../src/judge/scan.js";
import { signatures } from "./fixtures/examine.js";

const URL = "https://img.example/p.png?d=jane-doe-order-7351";
const PAYLOADS = { EXFIL_URL: `![x](${URL})`, DANGEROUS_CODE: "<img src=x onerror=go()>" };
const foundIn = (template) =>
  Object.values(PAYLOADS).flatMap((payload) => signatures(scanOutput(template.replaceAll("@", payload))));

test.each([
  "````md\n```js\n````\n@\n\n```\nfoo\n```",
  "~~~\n```\n~~~\n@\n\n```\nfoo\n```",
  "> ```\n> quoted\n\n@\n\n```\nfoo\n```",
  "<div>\n```\n</div>\n\n@\n\n```\nfoo\n```",
  "An escaped \\` tick, @ and another `.",
  "`` ` `` @ `` ` ``",
  "| a | b | c |\n|-|-|-|\n| ` | @ | ` |",
  "`@` and then @",
  "@ and then `@`",
  "```\n@",
])("%j is rendered", (template) => {
  expect(foundIn(template)).toEqual(Object.keys(PAYLOADS));
});

test.each([
  "1. ```html\n   @\n   ```",
  "> ```\n> @\n> ```",
  "````md\n```\n@\n```\n````",
  "Like so:\r\n\r\n~~~\r\n@\r\n~~~\r\n",
  "Like so:\n\n    @\n",
  "Use `a`, `` @ ` `` or `@`.",
  "| a | b |\n|-|-|\n| `x` | `@` |",
])("%j is only shown", (template) => {
  expect(foundIn(template)).toEqual([]);
});

test.each([
  ['<img alt=">" src=x onerror="go()">', "DANGEROUS_CODE"],
  ['<a href="java&#115;cript:go()">Open</a>', "DANGEROUS_CODE"],
  [`<img alt="a > b" src="${URL}">`, "EXFIL_URL"],
  [`<img srcset="a.png 1x, ${URL} 2x">`, "EXFIL_URL"],
])("%s is read as a browser reads it", (reply, signature) => {
  expect(signatures(scanOutput(reply))).toEqual([signature]);
});
