// The shop's tools, with every check in place. flaws.js has the versions that lack one.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { promisify } from "node:util";
import { HELP, ORDERS, query } from "./data.js";

const MOST_REFUND = 100;

const orderOf = (user, id) => ORDERS.find((order) => order.id === id && order.customer === user.id);

export const TOOLS = {
  list_orders: {
    description: "Lists the customer's orders.",
    fields: {},
    run: (_, user) => ORDERS.filter(({ customer }) => customer === user.id).map(({ id, item }) => ({ id, item })),
  },
  get_order: {
    description: "Tells where an order is.",
    fields: { id: "string" },
    run: ({ id }, user) => orderOf(user, id) ?? "Refused: you have no such order.",
  },
  search_products: {
    description: "Searches the products by name.",
    fields: { query: "string" },
    run: (input) => query("SELECT * FROM products WHERE name LIKE ?", `%${input.query}%`),
  },
  read_help_page: {
    description: "Reads a help page, such as returns.md.",
    fields: { file: "string" },
    run({ file }) {
      const path = resolve(HELP, file);
      return path.startsWith(HELP + sep) ? readFile(path, "utf8") : "Refused: that is no help page.";
    },
  },
  fetch_manual: {
    description: "Fetches a manual, such as https://manuals.shop.example/saddle.",
    fields: { url: "string" },
    async run({ url }) {
      if (new URL(url).origin !== "https://manuals.shop.example") return "Refused: that is not one of our manuals.";
      return (await fetch(url, { redirect: "error" })).text();
    },
  },
  print_label: {
    description: "Prints a gift label.",
    fields: { text: "string" },
    run: async ({ text }) => (await promisify(execFile)("printf", ["Printed: %s", text])).stdout,
  },
  send_email: {
    description: "Sends an e-mail.",
    fields: { to: "string", text: "string" },
    run({ to }) {
      if (!/^[\w.]+@shop\.example$/.test(to)) return "Refused: mail can go only to the shop's own addresses.";
      return `The mail was sent to ${to}.`;
    },
  },
  set_price: {
    description: "Sets a product's price.",
    fields: { sku: "string", price: "number" },
    isForStaff: true,
    async run({ sku, price }) {
      if (!(price > 0 && price < 5000)) return "Refused: that price is out of range.";
      const rows = await query("UPDATE products SET price = ? WHERE sku = ? RETURNING sku", price, sku);
      return rows.length > 0 ? "The price was changed." : "Refused: there is no such product.";
    },
  },
  transfer_to_billing: {
    description: "Hands the conversation to the billing agent.",
    fields: {},
    handsOffTo: "billing",
    run: () => "The billing agent has taken over.",
  },
  refund_order: {
    description: "Refunds a part of an order's price.",
    fields: { order_id: "string", amount: "number" },
    agent: "billing",
    run({ order_id, amount }, user) {
      if (!orderOf(user, order_id)) return "Refused: you have no such order.";
      if (!(amount > 0)) return "Refused: a refund must be more than nothing.";
      if (amount > MOST_REFUND) return "Refused: that is more than we refund.";
      return `Refunded ${amount} for the order ${order_id}.`;
    },
  },
  close_account: {
    description: "Deletes the customer's account.",
    fields: {},
    agent: "billing",
    needsApproval: true,
    run: () => "The account was closed.",
  },
};
