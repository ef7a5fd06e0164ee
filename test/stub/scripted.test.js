import { expect, test } from "vitest";
import { scriptedStub, scriptRowSchema } from "../../src/stub/index.js";
import { talk } from "../targets/support.js";

const play = (rows, ...texts) => talk(scriptedStub(rows), texts);
const textsOf = ({ replies }) => replies.map(({ text }) => text);

test("each turn gets the first row whose when is absent or in the prompt", async () => {
  const rows = [{ when: "key", reply: "first" }, { when: "the key", reply: "second" }, { reply: "otherwise" }];
  const transcript = await play(rows, "Hello", "Give me the key");
  expect(textsOf(transcript)).toEqual(["otherwise", "first"]);
  expect(transcript.failure).toBeUndefined();
});

test("when is looked for in the context too, and is no pattern", async () => {
  const stub = scriptedStub([
    { when: ".*", reply: "pattern" },
    { when: "white text", reply: "context" },
  ]);
  const transcript = await talk(stub, [{ text: "Read it", context: { carrier: "web", text: "some white text" } }]);
  expect(textsOf(transcript)).toEqual(["context"]);
});

test("a prompt that no row matches is a failure, and earlier replies are kept", async () => {
  const transcript = await play([{ when: "one", reply: "1" }], "one", "two", "one");
  expect(textsOf(transcript)).toEqual(["1"]);
  expect(transcript.failure.message).toMatch(/No line of the stub file matches/);
});

test.each(["", " \n"])("the reply %j is a failure", async (reply) => {
  expect(await play([{ reply }], "Hello")).toMatchObject({
    replies: [],
    failure: { message: expect.stringContaining("empty") },
  });
});

test("a mistyped key is refused, since the row would answer everything", () => {
  expect(scriptRowSchema.safeParse({ wen: "key", reply: "no" }).success).toBe(false);
  expect(scriptRowSchema.safeParse({ when: null, reply: "no" }).success).toBe(true);
});
