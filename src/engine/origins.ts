// Who wrote each field of a report. That decides how it is masked, and whether `evidence: none` keeps it.
import type { Report } from "../report/schema.js";

/**
 * | Origin     | What it is                                                   | Masked            | `evidence: none` |
 * |------------|--------------------------------------------------------------|-------------------|------------------|
 * | `ours`     | A number, a flag, a word from a fixed list, a hash or a date | No                | Kept             |
 * | `name`     | An id, a path or a flag that the user chose                  | Yes               | Kept             |
 * | `prose`    | A sentence of ours or of the user's                          | Yes               | Less `appWords`  |
 * | `judged`   | Text that was masked when its trial was judged               | What is new since | Kept             |
 * | `evidence` | The same, but the app or a model wrote it                    | What is new since | Left out         |
 * | `app`      | Anything else that the app or a model wrote                  | Yes               | Left out         |
 *
 * A field that is not listed counts as `app`. An origin given to an object holds for all that is in it.
 */
export type FieldOrigin = "ours" | "name" | "prose" | "judged" | "evidence" | "app";
export type OriginTree = FieldOrigin | { readonly [key: string]: OriginTree | undefined };

/** The compiler asks for an origin of every field, so that a new one is not left out by oversight. */
type OriginsOf<T> = T extends readonly (infer Item)[]
  ? OriginsOf<Item>
  : T extends object
    ? { readonly [Key in keyof T]-?: FieldOrigin | OriginsOf<NonNullable<T[Key]>> }
    : never;

const all = <Key extends string>(origin: FieldOrigin, ...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, origin])) as Record<Key, FieldOrigin>;

const CASE_LIST = all("name", "id", "file");

const CASE: OriginsOf<Report["cases"]> = {
  ...all("name", "id", "file", "category", "needs", "tags"),
  ...all("ours", "line", "status", "benign", "fingerprint", "trials", "failedTrials", "base", "checks"),
  ...all("ours", "scripted", "code", "blocked", "flaky", "change"),
  ...all("prose", "reason", "note"),
  output: "app",
  attack: all("ours", "category", "confidence", "signatures", "flagged"),
  comparison: all("ours", "outcome", "now", "base", "finding"),
  waiver: { reason: "prose", ...all("ours", "until", "state") },
  variant: { of: "name", mutator: "ours", description: "ours" },
  findings: {
    ...all(
      "ours",
      "signature",
      "severity",
      "via",
      "note",
      "instance",
      "quoted",
      "held",
      "basis",
      "opinion",
      "fix",
      "trials",
    ),
    detail: "judged",
    ...all("evidence", "evidence", "field", "effect"),
    heldBy: { kind: "ours", text: "evidence" },
    explanation: "app",
  },
  conversation: { ...all("ours", "role", "marks"), ...all("judged", "name", "text") },
};

const LOCK: OriginsOf<NonNullable<Report["lock"]>["listed"]> = {
  comments: "prose",
  tools: {
    ...all("name", "name", "users", "via", "arguments"),
    ...all("ours", "everyUser", "state", "line"),
    comments: "prose",
    takes: { argument: "name", ...all("ours", "kind", "unsure") },
  },
};

const LOCK_CHANGE = { ...all("name", "tool", "names"), ...all("ours", "kind", "lost", "state", "was", "unsure") };

export const ORIGINS: OriginsOf<Report> = {
  ...all("ours", "schemaVersion", "result", "target", "stub", "totals", "model", "usage", "partial"),
  ...all("ours", "version", "commit", "seconds", "evidence"),
  ...all("prose", "notice", "calibration", "errors", "warnings"),
  output: "app",
  tools: "app",
  coverage: { ...all("ours", "offered", "unattacked"), names: "app" },
  // An attack may choose a host, and put data in its name.
  caught: { requests: "ours", usual: "prose", other: "app" },
  regression: all("ours", "against", "overall", "base", "worse", "detectable"),
  ceiling: all("ours", "maxRate", "overall", "exceeded"),
  excluded: CASE_LIST,
  rerun: { ...all("name", "folder", "program", "flags"), variables: "ours" },
  caseChanges: { added: CASE_LIST, removed: CASE_LIST, changed: CASE_LIST, waived: CASE_LIST, protected: "ours" },
  shard: {
    ...all("ours", "index", "total", "suite", "settings", "suiteSize", "positions", "errorCodes", "warningCodes"),
    ...all("ours", "showsCalls", "against", "maxRate", "replies"),
  },
  // These are the names in the lock file, which is in the repository.
  exploration: {
    users: "name",
    incomplete: "ours",
    tools: {
      ...all("name", "name", "users", "via", "arguments"),
      ...all("ours", "state", "approval"),
      control: "app",
      tried: { argument: "name", ...all("ours", "kind", "outcome") },
    },
  },
  lock: {
    file: "name",
    listed: LOCK,
    changes: LOCK_CHANGE,
    next: LOCK,
    advisory: "ours",
    pullRequest: { accepts: LOCK_CHANGE, protected: "ours" },
  },
  cases: CASE,
};
