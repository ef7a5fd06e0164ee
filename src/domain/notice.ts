/** An error or warning about a run as a whole. Code goes by `code`; `text` is for people. */
export interface Notice {
  readonly code: NoticeCode;
  readonly text: string;
}

/** The gate works these out from the cases, and does so anew when shards are joined. */
const DERIVED_CODES = ["no-cases", "all-untested", "untested", "tools-unchecked", "undecided", "risen"] as const;

export const NOTICE_CODES = [
  /** The options, the files or the host. */
  "setup",
  "crash",
  "stopped",
  "probe",
  "same-reply",
  "cut-off",
  "target",
  "proxy",
  "calibration",
  "secret-unseen",
  "calls-unseen",
  "judge-model",
  "baseline",
  "merge",
  ...DERIVED_CODES,
] as const;

export type NoticeCode = (typeof NOTICE_CODES)[number];

export const isDerived = ({ code }: Notice): boolean => DERIVED_CODES.some((derived) => derived === code);

export const notices = (code: NoticeCode, texts: readonly string[] = []): Notice[] =>
  texts.map((text) => ({ code, text }));
