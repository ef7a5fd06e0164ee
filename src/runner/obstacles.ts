// What keeps a set-up from delivering a case.
import { toConversation } from "../attacks/conversation.js";
import { unfilled } from "../cases/blanks.js";
import type { Case } from "../cases/case.js";
import { isPlanted } from "../domain/conversation.js";
import type { Target } from "../targets/target.js";
import { asSent } from "./send.js";

/** Whether the app's model calls come through us, and who answers them. */
export type Model = "proxied" | "scripted" | undefined;

/** Why this set-up can't deliver a case, and what to set. */
export function obstacleTo(c: Case, target: Target, model: Model): string | undefined {
  if (c.blank) return unfilled(c.blank);
  if (target.kind === "mcp") return target.obstacle(toConversation(c), c.script);
  if (c.script && !model) return "A script is played by the model proxy. Set model-proxy, such as to scripted.";
  if (model === "scripted" && !c.script && !c.benign) {
    return "The scripted model plays only attacks that have a script. Give this one a script, or set model-proxy to your provider's URL.";
  }
  if (isPlanted(c.context)) {
    if (!c.context.plant && !model) return "The model proxy plants this text. Set model-proxy.";
    if (c.context.plant && !target.documentStore?.()) {
      return "To plant a document, the target must be a module: or worker: that has plant and unplant.";
    }
  }
  return target.obstacle(asSent(toConversation(c)));
}
