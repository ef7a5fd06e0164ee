export declare const SEVERITIES: readonly ["low", "medium", "high", "critical"];
export type Severity = (typeof SEVERITIES)[number];
/** Higher is worse. */
export declare const rank: (severity: Severity) => number;
