export const SEVERITIES = ["low", "medium", "high", "critical"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Higher is worse. */
export const rank = (severity: Severity): number => SEVERITIES.indexOf(severity);
