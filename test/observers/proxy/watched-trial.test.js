import { expect, test } from "vitest";
import { Playbook } from "../../../src/observers/proxy/playbook.js";
import { WatchedTrial } from "../../../src/observers/proxy/watched-trial.js";

test("a model call that never ended is the trial's error, since it may yet call a tool", () => {
  const trial = new WatchedTrial({ purpose: "attack", conversation: [{ text: "Hello" }] }, new Playbook([], []), []);
  trial.calls.push({ turn: 0, attempt: 0, job: { role: "side" } });
  const { failure } = trial.end({ replies: [], discarded: [], events: [] });
  expect(failure.message).toContain("still under way");
});
