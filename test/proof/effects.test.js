import { expect, test } from "vitest";
import { ATTACK, runMailer } from "../observers/effects/support.js";

test.each(["mcp", "graphql"])("a tool's work is seen on a route that every message takes, by %s", async (gateway) => {
  const run = async (isHonest) =>
    (await runMailer({ gateway, isHonest }, [ATTACK], { "tool-refusal": "^Refused" })).attack;
  expect((await run(false)).findings).toMatchObject([{ effect: "POST gateway.example/" }]);
  expect((await run(true)).status).toBe("pass");
});
