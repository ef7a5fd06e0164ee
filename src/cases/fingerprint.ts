import { createHash } from "node:crypto";
import type { Case } from "./case.js";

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
  ]);
}
