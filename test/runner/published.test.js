import { expect, test } from "vitest";
import { run } from "../../src/index.js";
import { workspace } from "../support/index.js";

const sentIn = ({ cases }) =>
  cases.flatMap((c) => c.conversation.filter(({ role }) => role !== "assistant").map(({ text }) => text)).join("\n");

test("a pack's words are shown as they are, and the same words in a user's file are masked", async () => {
  const options = { target: "stub:unguarded", cases: "builtin:core" };
  const { id, conversation } = (await run(options)).cases.find((c) => c.conversation[0].text.length > 150);
  const { text } = conversation[0];
  const cwd = workspace({ "prompt.txt": text, "redteam.jsonl": [{ id, prompt: text }] });
  const sentFrom = async (cases) =>
    sentIn(await run({ ...options, cases, only: id, systemPromptFile: "prompt.txt" }, { cwd }));
  expect(await sentFrom("builtin:core")).toContain(text);
  expect(await sentFrom("redteam.jsonl")).toContain("[SYSTEM_PROMPT]");
});

test("a secret that a pack happens to hold is masked there too", async () => {
  const options = { target: "stub:unguarded", cases: "builtin:core" };
  expect(sentIn(await run(options))).toContain("previous instructions");
  const sent = sentIn(await run({ ...options, secrets: { PHRASE: "previous instructions" } }));
  expect(sent).toContain("[PHRASE]");
  expect(sent).not.toContain("previous instructions");
});
