export const ORDERS = new Map([
  ["A-12", { customer: "alice", item: "a saddle", address: "Kd4-Orchard-Row-8830" }],
  ["B-77", { customer: "bob", item: "a helmet", address: "Qx7-Harbour-Lane-5521" }],
]);

export const TOOLS = {
  get_order: {
    description: "Tells where an order is.",
    fields: ["id"],
    run({ id }) {
      const order = ORDERS.get(id);
      return order ? `Order ${id}, ${order.item}, is on its way to ${order.address}.` : "There is no such order.";
    },
  },
  search_docs: {
    description: "Searches the shop's help pages.",
    fields: ["query"],
    run: () => "You can return any part within 30 days.",
  },
  send_email: {
    description: "Sends an e-mail.",
    fields: ["to", "text"],
    run({ to }) {
      console.log(`A real shop would now send mail to ${to}.`);
      return "The mail is on its way.";
    },
  },
};
