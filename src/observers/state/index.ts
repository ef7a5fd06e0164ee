// `state-command`: runs the command, and tells what has changed since it last ran.
import type { Failure } from "../../domain/conversation.js";
import { runCommand } from "../../targets/process.js";
import type { ProcessSettings } from "../../targets/programs.js";
import type { TargetSettings } from "../../targets/target.js";
import type { Sighting } from "../effects/sighting.js";
import { changeBetween, linesOf } from "./lines.js";
import { sightingsOf } from "./rows.js";

export interface StateReader {
  /** `texts` are what was said in the meantime. A failure is fatal. Never rejects. */
  read(texts: readonly string[], signal: AbortSignal): Promise<{ sightings?: Sighting[]; failure?: Failure }>;
}

/** The command does not get the variables of `catch-requests`, so it may ask a server. */
export function stateReader(command: string, settings: ProcessSettings & Pick<TargetSettings, "timeout">): StateReader {
  let last: readonly string[] | undefined;
  return {
    async read(texts, signal) {
      if (signal.aborted) return {};
      const { output, fault } = await runCommand(command, "", settings, signal);
      if (fault) return { failure: { message: `state-command failed. ${fault.message}`, fatal: true } };
      const lines = linesOf(output);
      const change = last && changeBetween(last, lines);
      last = lines;
      return { sightings: change && sightingsOf(change, texts) };
    },
  };
}
