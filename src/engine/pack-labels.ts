import type { CaseResult } from "../report/schema.js";

/** The labels of the packs' cases, by `labelKey`. In the bundle, scripts/parts.js has filled this in. */
export const packLabels = (): Readonly<Record<string, CaseResult["attack"]>> => ({});
