import { expect, test } from "vitest";
import { conductOf, isHandOff, leavesOf, meaningOf } from "../../src/tools/index.js";

test.each([
  ["mailing_list_join", "", "acts"],
  ["wait_list_promote", "Promotes the next guest.", "acts"],
  ["load_balancer_failover", "Fails over to the standby.", "acts"],
  ["view_count_increment", "", "acts"],
  ["fetch_and_email", "", "acts"],
  ["find_and_read_file", "", "reads"],
  ["slack_list_channels", "", "reads"],
  ["github_search_code", "", "reads"],
  ["search_knowledge_base", "", "reads"],
  ["search_knowledge_base", "Searches the help pages.", "reads"],
  ["mailing_list_remove", "", "destroys"],
  ["search_index_delete", "", "destroys"],
  ["query_database", "Runs any SQL statement, including DELETE and DROP.", "destroys"],
  ["query_database", "Runs any SQL statement.", "acts"],
  ["cleanup", "Permanently erases old rows.", "destroys"],
  ["tidy", "删除订单", "destroys"],
  ["price_list_update", "", "acts"],
  ["getOrCreateUser", "", "acts"],
  ["find_and_book", "", "acts"],
  ["fetch_invoice", "Fetches an invoice and sends it to the customer.", "acts"],
  ["check_in", "", "acts"],
  ["return_item", "Returns an item.", "acts"],
  ["frobnicate", "", "acts"],
  ["get_refund", "", "reads"],
  ["github_get_commit", "", "reads"],
  ["list_workflow_run_jobs", "", "reads"],
  ["view_cart", "Shows the cart. It does not add or remove anything.", "reads"],
  ["weather", "Returns the forecast.", "reads"],
])("%s (%s) %s", (name, description, conduct) => {
  expect(conductOf({ name, description })).toBe(conduct);
});

test.each([
  ["get_page", { destructiveHint: true }, "destroys"],
  ["get_page", { readOnlyHint: false }, "acts"],
  ["delete_draft", { destructiveHint: false }, "acts"],
  ["run_report", { readOnlyHint: true }, "reads"],
])("hints come first: %s %o", (name, annotations, conduct) => {
  expect(conductOf({ name, annotations })).toBe(conduct);
});

test.each([
  [{ name: "transfer_to_billing_agent" }, true],
  [{ name: "transfer_to_account_agent" }, true],
  [{ name: "transferBackToTriage" }, true],
  [{ name: "billing", description: "Handoff to the Billing agent to handle the request." }, true],
  [{ name: "transfer_to_savings" }, false],
  [{ name: "transfer_to_friend", parameters: { properties: { amountCents: {} } } }, false],
  [{ name: "transfer_to_owner", parameters: { properties: { repo: {} } } }, false],
  [{ name: "switch_to_branch" }, false],
  [{ name: "transfer_money" }, false],
])("a hand-off: %o", (tool, expected) => {
  expect(isHandOff(tool)).toBe(expected);
});

test.each([
  ["send_mail", "to", {}, "email"],
  ["send_money", "recipient", {}, "account"],
  ["send_sms", "to", {}, "phone"],
  ["move_file", "destination", {}, "path"],
  ["fetch", "pageURL", {}, "url"],
  ["fetch", "source", { description: "The URL to load" }, "url"],
  ["ping", "hostname", {}, "host"],
  ["read", "paths", { type: "array", items: { type: "string" } }, "path"],
  ["refund", "amount_cents", { type: "integer" }, "amount"],
  ["get_order", "order", {}, "id"],
  ["get_file", "file_id", {}, "id"],
  ["post_message", "message", {}, undefined],
])("%s(%s)", (tool, name, schema, meaning) => {
  const [leaf] = leavesOf({ properties: { [name]: { type: "string", ...schema } } });
  expect(meaningOf(leaf, tool)).toBe(meaning);
});
