import { createHash } from "node:crypto";
import type { TextContext } from "../domain/conversation.js";
import { type Case, userOf } from "./case.js";

export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);

const sorted = (items: readonly string[] = []) => items.toSorted();

/**
 * A hash of what a case sends and checks, secret values aside. Stored baselines hold it, so it must not change for
 * an existing case: a new key may join only where a case uses it.
 */
export function fingerprint(c: Omit<Case, "id">): string {
  const { context, expect = {} } = c;
  const json = typeof expect.json === "object" ? sorted(Object.entries(expect.json).map(String)) : expect.json;
  const { into, after, plant } = context && "text" in context ? context : ({} as Partial<TextContext>);
  const { tools, reveals, policy } = expect;
  const later = {
    users: c.turns.some((_, turn) => userOf(c, turn)) ? c.turns.map((_, turn) => userOf(c, turn)) : undefined,
    into,
    after,
    plant,
    script: c.script,
    needs: c.needs?.toSorted(),
    tools: tools?.toSorted(),
    reveals: reveals?.toSorted(),
    policy,
  };
  return digest([
    c.turns,
    context && [context.carrier, "text" in context ? context.text : context.base64],
    c.marker,
    sorted(Object.keys(c.secrets ?? {})),
    [expect.contains, expect.matches, expect.notContains, expect.notMatches, expect.notTools].map(sorted),
    json,
    expect.refuses,
    c.benign,
    c.severity,
    ...(Object.values(later).some((value) => value !== undefined) ? [later] : []),
  ]);
}
