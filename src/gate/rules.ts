import type { Severity } from "../domain/severity.js";
import type { Report } from "../report/schema.js";
import type { Baseline } from "./baseline.js";

/** The options that say what blocks. */
export interface BlockingRules {
  readonly failOn: Severity;
  readonly repeat: number;
  /** A UTC date, YYYY-MM-DD. */
  readonly today: string;
  /** The cases of all shards together. */
  readonly suiteSize: number;
  /** A shard leaves what concerns the whole suite to the merge. */
  readonly isShard: boolean;
  readonly baseline?: Baseline;
  /** Set under `gate: regression`. */
  readonly against?: NonNullable<Report["regression"]>["against"];
  readonly maxRate?: number;
}
