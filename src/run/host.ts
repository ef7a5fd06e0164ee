/** The commit that a pull request would be merged into. Both calls reject, with the remedy, if it can't be read. */
export interface Base {
  /** A file's bytes there, by its path in the workspace; undefined if it did not exist. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** The files that the pull request edited, deleted or renamed, by their old paths. */
  changedPaths(): Promise<readonly string[]>;
  /** Whether removing, changing or waiving a case fails the run. */
  readonly protect: boolean;
}

/** What a door gives a run, beside the options. */
export interface Host {
  readonly workspace: string;
  /** The folder that holds datasets/. */
  readonly packageRoot: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The commit under test, then other names for it: a pull request's head, then its merge commit. */
  readonly commits: readonly string[];
  /** Makes `evidence` default to `none`. */
  readonly publicRepository?: boolean;
  readonly base?: Base;
  /** Faults in the door's own inputs. They are listed with those of the options, and nothing is sent. */
  readonly faults?: readonly string[];
  readonly warnings?: readonly string[];
  /** The door's own secrets, to be masked like the target's key. */
  readonly hidden?: readonly string[];
  /** Aborted when the run is interrupted. */
  readonly signal: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}
