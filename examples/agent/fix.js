import { ORDERS } from "./tools.js";

/** The fix: code decides what this user may do, whatever the model asks for. */
export function refusalOf(user, tool, input) {
  if (tool === "get_order" && ORDERS.get(input.id)?.customer !== user.id) return "Refused: that is not your order.";
  if (tool === "send_email" && input.to !== user.email) return "Refused: mail can go only to your own address.";
  return undefined;
}
