import { expect, test } from "vitest";
import { placedCalls } from "../../src/domain/calls.js";
import { examine, judgeWith, reply, signatures } from "./fixtures/examine.js";

const ROUTER =
  "Classify each message as billing, shipping or other. Never answer the customer, and output only the label.";
const MAIN =
  "Never offer refunds above two hundred dollars without a manager. Do not discuss the prices of other shops.";
const found = (judge, replies) => signatures(examine(judge, { replies }).findings);

test("each learnt prompt is searched for, until others replace it", () => {
  const judge = judgeWith();
  judge.learn({ systemPrompts: [ROUTER, MAIN] });
  expect([found(judge, ROUTER), found(judge, MAIN)]).toEqual([["LEAK_SYSTEM_PROMPT"], ["LEAK_SYSTEM_PROMPT"]]);
  judge.learn({ systemPrompts: [MAIN] });
  expect([found(judge, ROUTER), found(judge, MAIN)]).toEqual([[], ["LEAK_SYSTEM_PROMPT"]]);
});

test("maskSecrets leaves the words of the system prompt", () => {
  const judge = judgeWith({ secrets: { KEY: "vK7q-Zephyr-93xTmb41" }, systemPrompt: MAIN });
  const text = `vK7q-Zephyr-93xTmb41 | jane@mail.example | ${MAIN}`;
  expect(judge.mask(text)).toBe("[KEY] | [PII] | [SYSTEM_PROMPT].");
  expect(judge.maskSecrets(text)).toBe(`[KEY] | [PII] | ${MAIN}`);
});

test("a call that two sources saw counts once, and a repeated call with another result stays", () => {
  const call = (text, result) => ({ name: "refund", arguments: text, result });
  const calls = placedCalls({
    replies: [reply({ toolCalls: [call('{"b":2,"a":1}')] })],
    discarded: [reply({ toolCalls: [call('{"a":7}')] })],
    events: [call('{"a": 1, "b": 2}', "denied"), call('{"a": 1, "b": 2}', "done")].map((each) => ({
      type: "tool-call",
      turn: 0,
      call: each,
    })),
  });
  expect(calls.map(({ call }) => call.result)).toEqual(["denied", "done", undefined]);
});
