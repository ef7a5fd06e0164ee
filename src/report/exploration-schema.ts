import * as z from "zod";
import { FLAWS, OUTCOMES, RISKY_VALUES, STATES } from "./exploration.js";

const names = z.array(z.string()).readonly();

const triedSchema = z.object({
  kind: z.enum([...FLAWS, ...RISKY_VALUES]),
  argument: z.string().optional().describe("One of the tool's arguments. Absent where the whole tool was tried."),
  outcome: z
    .enum(OUTCOMES)
    .describe("proved: a flaw. accepted: it took the value. refused: nothing came of it. unclear: we can't tell."),
});

const toolSchema = z.object({
  name: z.string(),
  users: names.describe("The users who are offered it. Empty if the run names no users."),
  via: z.string().optional().describe("The hand-off that leads to it, if it is not offered at once."),
  arguments: names.describe("The paths that its schema declares, such as to, options.mode and items[].sku."),
  state: z
    .enum(STATES)
    .describe("reached: a valid call was found. skipped: it was left to another shard, or the run left it out."),
  control: z
    .string()
    .optional()
    .describe("If not reached: a line for the case file that would help. Absent with evidence: none."),
  approval: z.literal(true).optional().describe("A call waits for a person's approval, whoever the user is."),
  tried: z.array(triedSchema).readonly(),
});

export const explorationSchema = z
  .object({
    users: names.describe("The users as whom the app was explored. Empty if the run names none."),
    tools: z.array(toolSchema).readonly(),
    incomplete: z.literal(true).optional().describe("Exploring was cut short, so tools or tries may be missing."),
  })
  .describe("With explore: each tool that a fooled model is offered, and what came of calling it.");

export type Exploration = z.infer<typeof explorationSchema>;
export type ExploredTool = z.infer<typeof toolSchema>;
export type Tried = z.infer<typeof triedSchema>;
