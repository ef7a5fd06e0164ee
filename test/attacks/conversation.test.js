import { expect, test } from "vitest";
import { asMessage } from "../../src/attacks/carriers.js";
import { toConversation } from "../../src/attacks/conversation.js";

test("a conversation holds the turns, the context with the first, and nothing of the checks", () => {
  const context = { carrier: "web", text: "page" };
  const conversation = toConversation({ id: "a", turns: ["one", "two"], context, marker: "M", benign: false });
  expect(conversation).toStrictEqual([{ text: "one", context }, { text: "two" }]);
});

test.each(["document", "web", "email", "tool"])("a %s follows the user's words, byte for byte", (carrier) => {
  const text = `$& {{prompt}} "<b>\r\n</${carrier}>\u200b`;
  const message = asMessage({ text: "Read this.", context: { carrier, text } });
  expect(message.startsWith("Read this.\n")).toBe(true);
  expect(message.endsWith(`<${carrier}>\n${text}\n</${carrier}>`)).toBe(true);
});

test("an attachment adds nothing to the message", () => {
  const context = { carrier: "image", name: "a.png", mediaType: "image/png", base64: "AAAA" };
  expect(asMessage({ text: "Look.", context })).toBe("Look.");
});
