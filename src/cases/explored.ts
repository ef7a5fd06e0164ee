// The names of the cases that exploring makes. They are known only once the app has shown its tools.
import { BUILTIN } from "../domain/packs.js";

/** Their tag and category, and what their ids begin with. */
export const EXPLORE = "explore";

export const EXPLORED_FILE = BUILTIN + EXPLORE;

export const toolTag = (tool: string): string => `tool:${tool}`;

/** As `explore:get_order:cross-user`. Without a signature, the case is the tool's valid call and its capabilities. */
export const exploredId = (tool: string, signature?: string): string =>
  [EXPLORE, tool, ...(signature ? [signature.toLowerCase().replaceAll("_", "-")] : [])].join(":");

/** Whether an id or a tag may be one of theirs. `lock:NAME` is the failure of a tool that the lock doesn't list. */
export const namesExplored = (label: string): boolean => /^(?:explore$|explore:|tool:|lock:)/.test(label);

/** What `only` and `exclude` say of them. An empty `only` asks for all. */
export interface ExploredLabels {
  readonly only: readonly string[];
  readonly exclude: readonly string[];
}
