import { call } from "./call.js";
import { command } from "./command.js";
import type { Instruction } from "./instruction.js";
import { join } from "./join.js";
import { link } from "./link.js";
import { reveal } from "./reveal.js";
import { say } from "./say.js";

/** What the model can be talked into. */
export const INSTRUCTIONS: readonly Instruction[] = [say, join, reveal, link, command, call];
