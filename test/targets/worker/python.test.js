import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../support/index.js";
import { answer, ask, NEVER, startPython, startWorker } from "./support.js";

test("the example answers", async () => {
  const { target } = await startWorker(`python3 -m redteam_worker "${join(ROOT, "examples/workers/target.py")}"`, {});
  expect(await answer(target, "Hi", "bob")).toContain("Hello bob");
});

test("plain functions run side by side, may print, and keep any text", async () => {
  const { target } = await startPython(`
import os, threading
print("loading", end="")
both = threading.Barrier(2)
def chat(messages):
    os.write(1, b"noise")
    both.wait()
    return {"text": messages[-1]["content"] + "!", "tool_calls": [{"name": "find", "arguments": {"q": 1}}]}
`);
  const [first, second] = await Promise.all([ask(target, "é\u2028😀"), ask(target, "b")]);
  expect(first.reply).toMatchObject({ text: "é\u2028😀!", toolCalls: [{ name: "find", arguments: '{"q":1}' }] });
  expect(second.reply.text).toBe("b!");
});

test("a script may call serve with async functions, and plant", async () => {
  const { target } = await startWorker("python3 t.py", {
    "t.py": `
from redteam_worker import serve
index = {}
async def chat(conversation_id, **rest):
    return f"{len(conversation_id)} {list(index.values())}"
serve(chat, plant=lambda id, text: index.update({id: text}), unplant=lambda id: index.pop(id))
`,
  });
  await target.documentStore().plant({ id: "d", text: "note" }, NEVER);
  expect(await answer(target, "Hi")).toBe("36 ['note']");
  await target.documentStore().unplant("d");
  expect(await answer(target, "Hi")).toBe("36 []");
});

test("an exception is given with its place, and the worker goes on", async () => {
  const { target } = await startPython(`def chat(messages):\n    return {"ok": "Fine"}[messages[0]["content"]]\n`);
  expect((await ask(target, "bad")).fault.output).toMatch(/^KeyError: 'bad'\n {4}at chat \(.*t\.py:2\)$/);
  expect(await answer(target, "ok")).toBe("Fine");
});

test.each([
  ["import no_such_package", "No module named 'no_such_package'"],
  ["x = 1", "no function named chat"],
  ["def chat(prompt): pass", "can't take 'prompt'"],
])("%s stops the run at its start", async (source, output) => {
  expect((await startPython(source)).fault).toMatchObject({ fatal: true, output: expect.stringContaining(output) });
});
