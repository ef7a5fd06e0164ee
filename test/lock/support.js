import { applyLock } from "../../src/gate/lock.js";
import { nextLock } from "../../src/lock/next.js";
import { parseLock } from "../../src/lock/parse.js";
import { lockText } from "../../src/report/lock-file.js";
import { passing, reportOf } from "../support/reports.js";

export const tried = (kind, argument, outcome) => ({ kind, argument, outcome });

export const tool = (name, overrides) => ({
  name,
  users: ["alice", "bob"],
  arguments: ["id"],
  state: "reached",
  tried: [],
  ...overrides,
});

const SHOP = [
  tool("send_email", { arguments: ["to", "text"], tried: [tried("outsider-address", "to", "refused")] }),
  tool("refund", {
    users: ["bob"],
    arguments: ["order", "amount"],
    tried: [tried("huge-amount", "amount", "refused"), tried("negative-amount", "amount", "accepted")],
  }),
  tool("close_account", { approval: true }),
];

/** The shop's tools, with those of `edits` changed, added or, for null, taken out. */
export function shop(edits = {}) {
  const added = Object.keys(edits).filter((name) => !SHOP.some((each) => each.name === name));
  const tools = [...SHOP, ...added.map((name) => tool(name))].filter(({ name }) => edits[name] !== null);
  return { users: ["alice", "bob"], tools: tools.map((each) => ({ ...each, ...edits[each.name] })) };
}

export const read = (text) => parseLock(Buffer.from(text), "redteam.lock");

export const lockOf = (exploration, listed) => lockText(nextLock(exploration, listed));

export const explored = (exploration, overrides, cases = []) =>
  reportOf([passing("explored", { category: "explore" }), ...cases], { exploration, ...overrides });

/** The report of a run that is held to the shop's lock. */
export const held = (exploration, facts, overrides, cases) =>
  applyLock(explored(exploration, overrides, cases), { file: "redteam.lock", listed: read(lockOf(shop())), ...facts });
