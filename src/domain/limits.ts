const MIB = 1024 * 1024;

export const LIMITS = {
  caseFileBytes: 64 * MIB,
  lockBytes: 4 * MIB,
  lineBytes: MIB,
  cases: 100_000,
  turns: 100,
  jsonDepth: 100,
  replyBytes: 8 * MIB,
  /** More than the tokens that any model writes in one reply. */
  replyEvents: 200_000,
  replyToolCalls: 1000,
  attachmentBytes: 8 * MIB,
  /** A request or response that passes the model proxy. The vendors take no more either. */
  modelCallBytes: 32 * MIB,
  caughtRequestBytes: 8 * MIB,
  /** The requests that one run catches, and their size together. */
  caughtRequests: 50_000,
  caughtBytes: 64 * MIB,
} as const;

export const inMiB = (bytes: number): string => `${bytes / MIB} MiB`;

export const TOO_MANY_CASES = `more than the limit of ${LIMITS.cases / 1000},000 cases in one run; use fewer`;
