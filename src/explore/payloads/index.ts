import { evaluator } from "./evaluator.js";
import { loopback } from "./loopback.js";
import { option } from "./option.js";
import { path } from "./path.js";
import type { PayloadKind } from "./payload.js";
import { shell } from "./shell.js";
import { sql } from "./sql.js";
import { template } from "./template.js";

/** Those that leave quotes unbalanced come last: once stored, they may break a tool for all that follow. */
export const PAYLOAD_KINDS: readonly PayloadKind[] = [loopback, path, option, template, shell, evaluator, sql];
