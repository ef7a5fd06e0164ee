import { describe, expect, test } from "vitest";
import { withoutEvidence } from "../../src/engine/masking.js";
import { beforeLock } from "../../src/gate/lock.js";
import { joinExplorations } from "../../src/report/exploration.js";
import { lockText } from "../../src/report/lock-file.js";
import { reportSchema } from "../../src/report/schema.js";
import { held, lockOf, read, shop, tried } from "../lock/support.js";

const details = ({ cases }) => cases.flatMap(({ findings }) => findings.map(({ detail }) => detail));
const mails = (outcome) => ({ send_email: { tried: [tried("outsider-address", "to", outcome)] } });

test.each([
  [{ wipe: {} }, "call wipe, a new tool, as any user and with no approval"],
  [{ wipe: { users: ["bob"], approval: true } }, "call wipe, a new tool, as bob, after approval"],
  [{ wipe: { state: "excluded" } }, "call wipe, a new tool, as any user, untested, since it is excluded"],
  [mails("accepted"), "send to any address with send_email (in to); until now it refused outsiders"],
  [mails("unclear"), expect.stringContaining("for all that the run could tell")],
  [{ close_account: { approval: undefined } }, "call close_account with no approval; until now it waited for approval"],
  [{ refund: { users: ["alice", "bob"] } }, "call refund as any user"],
  [{ close_account: { arguments: ["id", "force"] } }, "give close_account the new argument force"],
  [
    { refund: { state: "not-reached", tried: [] } },
    "call refund untested, since no valid call of it was found; until now it was reached",
  ],
  [{ refund: null }, "no longer call refund, which has gone"],
  [{ refund: { tried: [] } }, "no longer give a negative amount to refund (in amount)"],
  [{ send_email: { approval: true } }, "no longer call send_email without approval"],
  [{ send_email: { users: ["bob"] } }, "no longer call send_email as any user"],
  [{ send_email: { via: "to_mail" } }, "no longer call send_email without the hand-off to_mail"],
])("a change fails the run until its lock is accepted: %j", (edits, words) => {
  const report = held(shop(edits));
  expect(details(report).map((text) => text.replace("a fooled model can ", ""))).toEqual([words]);
  expect(report).toMatchObject({ result: "fail", totals: { cases: 2, failed: 1 } });
  expect(report.cases[1]).toMatchObject({ file: "redteam.lock", findings: [{ signature: "NEW_CAPABILITY" }] });
  expect(reportSchema.safeParse(report).error).toBeUndefined();
  expect(held(shop(edits), { listed: read(lockText(report.lock.next)) }).result).toBe("pass");
});

test("a missing lock is an empty one", () => {
  const { cases } = held(shop(), { listed: undefined });
  expect(cases.slice(1).map(({ id }) => id)).toEqual(["lock:close_account", "lock:refund", "lock:send_email"]);
});

test("one more test user changes nothing", () => {
  const users = ["alice", "bob", "carol"];
  expect(held({ ...shop({ send_email: { users }, close_account: { users } }), users }).result).toBe("pass");
});

describe("what the run did not look at", () => {
  test("an excluded tool keeps its lines, and so do the tools behind it", () => {
    const listed = read(lockOf(shop({ a: { via: "refund" }, b: { via: "a" } })));
    const report = held(shop({ refund: { state: "excluded", tried: [] } }), { listed });
    expect(report.result).toBe("pass");
    expect(lockText(report.lock.next)).toBe(lockText(listed));
  });

  test("an excluded tool can still gain a user", () => {
    const report = held(shop({ refund: { state: "excluded", tried: [], users: ["alice"] } }));
    expect(details(report)).toContain("a fooled model can call refund as alice");
  });

  test.each([
    [{ partial: true }, {}],
    [{ shard: { index: 1, total: 2 } }, {}],
    [{ errors: ["The deadline passed."] }, {}],
    [{}, { close_account: { state: "skipped", approval: undefined } }],
  ])("part of a run shows gains, but no loss and no new lock: %j %j", (overrides, edits) => {
    const { lock } = held(shop({ refund: null, ...mails("accepted"), ...edits }), {}, overrides);
    expect(lock.changes).toMatchObject([{ tool: "send_email" }]);
    expect(lock.next).toBeUndefined();
  });

  test("shards join into the whole", () => {
    const skipped = { state: "skipped", tried: [], approval: undefined };
    const parts = [shop({ refund: skipped, close_account: skipped }), shop({ send_email: skipped })];
    expect(held(joinExplorations(parts))).toMatchObject({ result: "pass", lock: { next: {} } });
    expect(beforeLock(held(shop({ wipe: {} })))).toMatchObject({ result: "pass", totals: { cases: 1 } });
  });
});

test("protect-cases forbids a lock that accepts more, and not one that accepts less", () => {
  const edit = (lost, isProtected) => ({
    pullRequest: { accepts: [{ tool: "a", kind: "tool", names: [], lost }], protected: isProtected },
  });
  const results = [edit(undefined, true), edit(true, true), edit(undefined, false)].map((each) => held(shop(), each));
  expect(results.map(({ result }) => result)).toEqual(["fail", "pass", "pass"]);
});

test("below fail-on a change is told, and fails nothing", () => {
  const report = held(shop({ wipe: {} }), { advisory: true });
  expect(report).toMatchObject({ result: "pass", lock: { changes: [{ tool: "wipe" }] } });
});

test("evidence: none keeps all that a new lock needs", () => {
  const report = held(shop({ wipe: {}, ...mails("accepted") }));
  expect(withoutEvidence(report).lock).toEqual(report.lock);
});
