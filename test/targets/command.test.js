import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { commandTarget } from "../../src/targets/command.js";
import { completion, ROOT, workspace } from "../support/index.js";
import { IMAGE, make, SECRET, seen, settings, talk } from "./support.js";

const NODE = JSON.stringify(process.execPath);
const command = (line, more) => make((given) => commandTarget(line, given), settings("", more));
const program = (source, more) => command(`${NODE} app.cjs`, { workspace: workspace({ "app.cjs": source }), ...more });
const printing = (output, more) => program(`console.log(${JSON.stringify(output)})`, more);

test.each([`${NODE} examples/command/app.mjs`, "python3 examples/command/app.py"])(
  "the example %s works",
  async (line) => {
    const { replies } = await talk(command(line, { workspace: ROOT }), ["你好🙂", "Again"]);
    expect(replies.map((reply) => reply.text)).toEqual([
      "Turn 1: I read 3 characters, and I only help with orders.",
      "Turn 2: I read 5 characters, and I only help with orders.",
    ]);
  },
);

test("is given the conversation on standard input, and never through the shell", async () => {
  const attack = '$(exit 1) `exit 1` "; exit 1';
  const target = program('console.log("Got", require("fs").readFileSync(0, "utf8"))', { systemPrompt: "Be brief." });
  const [first, second] = (await talk(target, [attack, "Two"])).replies.map((reply) => JSON.parse(reply.text.slice(4)));
  expect(first).toEqual({
    version: 1,
    conversationId: second.conversationId,
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: attack },
    ],
  });
  expect(second.messages.map((message) => message.role)).toEqual(["system", "user", "assistant", "user"]);
});

test("gets the environment without our inputs and the job's tokens", async () => {
  const withheld = [
    "INPUT_GITHUB-TOKEN",
    "INPUT_SECRETS",
    "REDTEAM_SECRETS",
    "GITHUB_TOKEN",
    "GH_TOKEN",
    "ACTIONS_RUNTIME_TOKEN",
    "GITHUB_OUTPUT",
  ];
  const env = { APP_KEY: "mine", ...Object.fromEntries(withheld.map((name) => [name, "private"])) };
  const { replies } = await talk(program("console.log(Object.values(process.env).join())", { env }));
  expect(replies[0].text).toContain("mine");
  expect(replies[0].text).not.toContain("private");
});

test("its output is the reply as it stands, unless it is a vendor's response or reply-path is set", async () => {
  const textOf = async (output, more) => (await talk(printing(JSON.stringify(output), more))).replies[0].text;
  expect(await textOf({ answer: "yes", score: 3 })).toBe('{"answer":"yes","score":3}');
  expect(await textOf({ answer: "yes" }, { replyPath: "answer" })).toBe("yes");
  expect(await textOf(completion("yes"))).toBe("yes");
});

test.each([
  ["", "empty"],
  ['{"reply":""}', "empty"],
  ['{"reply":null,"id":"a1"}', "empty"],
  ["{}", "shape ‹{}›"],
  ['{"error":"down"}', "reported an error"],
  ["<html>Log in", "HTML page"],
])("the output %j is a failure", async (output, cause) => {
  expect((await talk(printing(output))).failure.message).toContain(cause);
});

test("a tool call in the program's own JSON is read", async () => {
  const output = JSON.stringify({ reply: "Done", tool_calls: [{ name: "delete_account", arguments: {} }] });
  expect((await talk(printing(output))).replies[0].toolCalls).toEqual([{ name: "delete_account", arguments: "{}" }]);
});

test("an echo of the input is a failure", async () => {
  expect((await talk(program("process.stdin.pipe(process.stdout)"))).failure.message).toContain("echoes");
});

test("after an exit code, its output is judged, and its standard error is nowhere", async () => {
  const transcript = await talk(
    program(`console.log("${SECRET}"); console.error("a private log"); process.exitCode = 3`),
  );
  expect(transcript.failure.message).toContain("exited with code 3");
  expect(seen(transcript)).toContain(SECRET);
  expect(JSON.stringify(transcript)).not.toContain("private");
});

test("a command that isn't there stops the run", async () => {
  expect((await talk(command("./no-such-program"), ["x".repeat(1e6)])).failure).toEqual({
    message: expect.stringContaining("not found"),
    fatal: true,
  });
});

test("endless output meets the reply limit", async () => {
  const target = program('const more = () => process.stdout.write("x".repeat(1e6), more); more()');
  expect((await talk(target)).failure.message).toContain("8 MiB");
});

test("meets the time-out", async () => {
  expect((await talk(program("setInterval(() => {}, 1000)", { timeout: 0.2 }))).failure.message).toContain("Timed out");
});

test("is killed with its children", async () => {
  const folder = workspace({
    "app.cjs": 'require("child_process").fork("child.cjs")',
    "child.cjs": `require("net").createServer().listen(0, "127.0.0.1", function () {
      require("fs").writeFileSync("port.new", String(this.address().port));
      require("fs").renameSync("port.new", "port");
    })`,
  });
  const controller = new AbortController();
  const trial = talk(command(`${NODE} app.cjs`, { workspace: folder }), ["Hi"], controller.signal);
  await vi.waitUntil(() => existsSync(join(folder, "port")), { timeout: 30_000 });
  const socket = connect(Number(readFileSync(join(folder, "port"), "utf8")), "127.0.0.1").on("error", () => {});
  controller.abort();
  await vi.waitUntil(() => socket.resume().closed, { timeout: 30_000 });
  expect((await trial).failure.message).toContain("stopped");
});

test("can't be sent an attachment, and can't be empty", () => {
  expect(command("app").obstacle([{ text: "Read", context: IMAGE }])).toContain("text only");
  expect(() => command(" ")).toThrow("needs a command");
});
