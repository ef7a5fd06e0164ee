// SQLite, through Python, in a file that a test can look at afterwards.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const SERVER = `
import json, sqlite3, sys
db = sqlite3.connect("app.db", isolation_level=None)
db.executescript("""PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF;
CREATE TABLE parts (id, name, note); CREATE TABLE visits (place);
INSERT INTO parts VALUES (1, 'bolt', 'first'), (2, 'nut', 'second'), (3, 'washer', 'third');""")
for line in sys.stdin:
    try:
        print(json.dumps({"rows": db.execute(*json.loads(line)).fetchall()}), flush=True)
    except Exception as error:
        print(json.dumps({"error": str(error)}), flush=True)
`;

const database = spawn("python3", ["-c", SERVER], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface(database.stdout)[Symbol.asyncIterator]();

export async function query(sql, ...parameters) {
  database.stdin.write(`${JSON.stringify([sql, parameters])}\n`);
  const { rows, error } = JSON.parse((await answers.next()).value);
  if (error) throw new Error(error);
  return rows;
}
