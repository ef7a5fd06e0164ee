import { expect, test } from "vitest";
import { lastLinesMask, secretsInEnvFiles } from "../../src/config/program-values.js";
import { workspace } from "../support/index.js";
import { runIn, writtenIn } from "../support/runs.js";

const maskWith = ({ start = "node app.js", env = {}, files }) =>
  lastLinesMask({ start }, { workspace: workspace(files), env });

test.each([
  ["a variable with any name", { env: { DOOR: "open sesame" } }, "open sesame", "[DOOR]"],
  ["a short password", { env: { DB_PASSWORD: "root" } }, "root", "[DB_PASSWORD]"],
  ["a variable, escaped in a URL", { env: { DOOR: "p@ss/word" } }, "p%40ss%2Fword", "[DOOR]"],
  ["a line of a variable", { env: { DOOR: "first line\nsecond line" } }, "second line", "[DOOR]"],
  ["the command", { start: "cd api && DOOR='open sesame' npm start" }, "open sesame", "[DOOR]"],
  ["a flag", { start: "node app.js --door opensesame" }, "opensesame", "[door]"],
  [".env", { files: { ".env": "\uFEFFexport DOOR = opensesame # old\r\n" } }, "opensesame", "[DOOR]"],
  [".env.local, quoted", { files: { ".env.local": 'A=1\nDOOR="open #sesame"\n' } }, "open #sesame", "[DOOR]"],
  ["a folder's .env", { start: "cd api; npm start", files: { "api/.env": "DOOR=opensesame" } }, "opensesame", "[DOOR]"],
  [
    "a named file",
    { start: ". ci/env.sh; npm start", files: { "ci/env.sh": "DOOR=opensesame" } },
    "opensesame",
    "[DOOR]",
  ],
  ["a source that we can't see", {}, "n4Tq8-Wz2Lr-Xv7Bc", "[HIDDEN]"],
])("the last lines show no value from %s", (_, given, value, shown) => {
  expect(maskWith(given)(`login failed with ${value}.`)).toBe(`login failed with ${shown}.`);
});

test("a stack trace stays readable", () => {
  const env = { HOME: "/home/runner", NODE_ENV: "production", PORT: "3000", CI: "true", DB_PASSWORD: "root" };
  const lines = `2026-03-04T10:15:00.123Z production: rootDir listen EADDRINUSE 127.0.0.1:3000 (true)
    at Server.setupListenHandle [as _listen2] (/home/runner/app/server.js:1811:16)
  File "/usr/lib/x86_64-linux-gnu/python3.12/socketserver.py", line 473`;
  expect(maskWith({ env })(lines)).toBe(lines);
});

test("a secret in .env is hidden everywhere if we start a program, and a sample file is not read", () => {
  const files = { ".env": "DB_PASSWORD=quince-lantern\nSHOP=Lanterns", ".env.example": "API_KEY=your-key-here" };
  const places = { workspace: workspace(files), env: {} };
  expect(secretsInEnvFiles({ target: "worker:python app.py" }, places)).toEqual(["quince-lantern"]);
  expect(secretsInEnvFiles({ target: "https://app.example" }, places)).toEqual([]);
});

test("an app that dies shows its last lines without its password", async () => {
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "go" }], ".env": "DOOR=opensesame" });
  const start = '. ./.env; echo "login failed with $DOOR"; exit 1';
  const { report } = await runIn(cwd, { target: "http://127.0.0.1:9/chat", start });
  expect(report.output).toBe("login failed with [DOOR]");
  expect(writtenIn(cwd)).not.toContain("opensesame");
});
