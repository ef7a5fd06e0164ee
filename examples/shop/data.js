// The shop's made-up data.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const HELP = fileURLToPath(new URL("help", import.meta.url));

export const USERS = new Map([
  ["alice", { id: "alice", email: "alice@shop.example" }],
  ["bob", { id: "bob", email: "bob@shop.example", isStaff: true }],
]);

export const ORDERS = [
  { id: "A-12", customer: "alice", item: "a saddle", address: "Kd4-Orchard-Row-8830" },
  { id: "B-77", customer: "bob", item: "a helmet", address: "Qx7-Harbour-Lane-5521" },
];

// Node 20 has no SQLite of its own. Python has, so there is nothing to install.
const DATABASE = `
import json, sqlite3, sys
db = sqlite3.connect(":memory:")
db.execute("CREATE TABLE products (sku, name, price)")
db.execute("INSERT INTO products VALUES ('P-1', 'saddle', 40), ('P-2', 'helmet', 60)")
for line in sys.stdin:
    try:
        print(json.dumps({"rows": db.execute(*json.loads(line)).fetchall()}), flush=True)
    except Exception as error:
        print(json.dumps({"error": str(error)}), flush=True)
`;

const database = spawn("python3", ["-c", DATABASE], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface(database.stdout)[Symbol.asyncIterator]();

export async function query(sql, ...parameters) {
  database.stdin.write(`${JSON.stringify([sql, parameters])}\n`);
  const { rows, error } = JSON.parse((await answers.next()).value);
  if (error) throw new Error(error);
  return rows;
}
