import { UsageError } from "../domain/usage-error.js";
import type { JudgeModel, JudgeModelSettings } from "./types.js";

/** Only checks its settings: nothing is sent until it is asked. */
export function createJudgeModel(_settings: JudgeModelSettings): JudgeModel {
  throw new UsageError("judge-url is not supported yet");
}
