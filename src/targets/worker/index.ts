import { UsageError } from "../../domain/usage-error.js";
import type { Target, TargetSettings } from "../target.js";

export function workerTarget(_commandLine: string, _settings: TargetSettings): Target {
  throw new UsageError("worker: is not supported yet");
}

/** `packageRoot` is the folder that holds dist/ and the files that we ship. */
export function moduleTarget(_path: string, _settings: TargetSettings, _packageRoot: string): Target {
  throw new UsageError("module: is not supported yet");
}
