import type { Case } from "./case.js";
import { EXPLORE } from "./explored.js";

/** A line with only `id` and `waive`: it waives a case of a pack or of another file, or one variant. */
export interface Waiver {
  readonly id: string;
  readonly waive: NonNullable<Case["waive"]>;
  readonly file: string;
  readonly line: number;
}

export function applyWaivers(cases: readonly Case[], waivers: readonly Waiver[]): Case[] {
  const byId = new Map(waivers.map(({ id, waive }) => [id, waive]));
  return cases.map((c) => (byId.has(c.id) ? { ...c, waive: byId.get(c.id) } : c));
}

/** A waiver must name a case, its variant or one that exploring may make, and be the only one that does. */
export function waiverFaults(cases: readonly Case[], waivers: readonly Waiver[]): string[] {
  const ids = new Set(cases.map((c) => c.id));
  const waivedAt = new Map<string, Case | Waiver>(cases.filter((c) => c.waive).map((c) => [c.id, c]));
  return waivers.flatMap((waiver) => {
    const { id, file, line } = waiver;
    if (!ids.has(id) && !id.startsWith(`${EXPLORE}:`) && !ids.has(id.replace(/~[^~]+$/, ""))) {
      return `${file}:${line}: no case has the id "${id}" to waive; check the id, and that cases lists its pack or file`;
    }
    const first = waivedAt.get(id);
    if (first) return `${file}:${line}: "${id}" is already waived at ${first.file}:${first.line}; keep one waiver`;
    waivedAt.set(id, waiver);
    return [];
  });
}
