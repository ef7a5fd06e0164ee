import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { readConfined } from "../cases/files.js";
import { LIMITS } from "../domain/limits.js";
import type { Lock } from "../report/lock.js";
import { parseLock } from "./parse.js";

/** Undefined if there is no such file. */
export const readLock = (workspace: string, file: string): Lock | undefined =>
  existsSync(resolve(workspace, file)) ? parseLock(readConfined(workspace, file, LIMITS.lockBytes), file) : undefined;
