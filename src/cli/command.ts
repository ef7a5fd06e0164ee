export const EXIT = { pass: 0, fail: 1, usage: 2, error: 3 } as const;

export interface Flag {
  readonly name: string;
  readonly description: string;
  /** A `list` flag may be repeated; a `switch` needs no value. */
  readonly kind?: "list" | "switch";
  readonly default?: string;
  /** The help leaves it out. */
  readonly unlisted?: boolean;
}

export interface Invocation {
  /** The flags that were given: a list's as an array, a switch as "true" or "false". */
  readonly flags: Readonly<Record<string, string | string[] | undefined>>;
  readonly args: readonly string[];
  /** What is wrong with the flags. It is empty unless the command `reportsFaults`. */
  readonly faults: readonly string[];
  readonly cwd: string;
  readonly packageRoot: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
}

export interface Command {
  /** The arguments as help shows them, such as `FILE...`. Absent if the command takes none. */
  readonly args?: string;
  readonly flags: readonly Flag[];
  /** The last paragraph of the help. */
  readonly footer?: string;
  /** It is run even with faulty flags, so that it can replace the reports of an earlier run. */
  readonly reportsFaults?: true;
  /** Gives the exit code. A `UsageError` is printed, and exits with 2. */
  run(invocation: Invocation): Promise<number>;
}
