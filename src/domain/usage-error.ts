/** Bad options or a bad file: nothing was sent. Each fault says what is wrong, where, and what to do. */
export class UsageError extends Error {
  readonly faults: readonly string[];

  constructor(faults: string | readonly string[]) {
    const all = typeof faults === "string" ? [faults] : faults;
    super(all.join("\n"));
    this.name = "UsageError";
    this.faults = all;
  }
}

/** The faults of a caught `UsageError`. Any other error is thrown on. */
export function faultsOf(error: unknown): readonly string[] {
  if (error instanceof UsageError) return error.faults;
  throw error;
}
