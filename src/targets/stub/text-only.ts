import type { Conversation } from "../../domain/conversation.js";

/** The obstacle that every stub has. */
export const attachmentObstacle = (conversation: Conversation): string | undefined =>
  conversation.some(({ context }) => context && "base64" in context)
    ? "The stub takes no attachments. Set target to an app that reads images and PDFs."
    : undefined;
