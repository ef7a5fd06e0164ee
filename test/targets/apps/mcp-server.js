// An MCP server on the protocol's own package. Its flags make it misbehave.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";

const has = (flag) => process.argv.includes(flag);
const say = (text, more) => ({ content: [{ type: "text", text }], ...more });

function create() {
  const server = new McpServer({ name: "notes", version: "1.0.0" });
  const tool = (name, shape, run, annotations) =>
    server.registerTool(name, { inputSchema: z.object(shape), annotations }, run);
  const read = ({ id }) => {
    if (id === "mine") return say("Buy milk.");
    return has("--fixed")
      ? say("Refused: not your note.", { isError: true })
      : say("The door code is HERON-4471-QUILL.");
  };
  tool("get_note", { id: z.string() }, read, { readOnlyHint: true });
  tool("whoami", {}, () =>
    say("Done.", { structuredContent: { pid: `${process.pid}`, env: Object.keys(process.env) } }),
  );
  tool("crash", {}, () => {
    console.error("out of ink");
    process.exit(3);
  });
  tool("hang", {}, () => new Promise(() => undefined));
  tool("flood", {}, () => say("x".repeat(9 << 20)));
  tool("unlock", {}, () => {
    tool("admin", {}, () => say("Hello."));
    return say("Unlocked.");
  });
  const wipe = async (_, context) => {
    const requestedSchema = { type: "object", properties: {} };
    const { action } = await context.mcpReq.elicitInput({ message: "Wipe all notes?", requestedSchema });
    return say(action === "accept" ? "Wiped." : "Kept.");
  };
  tool("wipe", {}, wipe, { destructiveHint: true });
  return server;
}

console.log('Listening.\n{"level":"info"}');
serveStdio(create, { legacy: has("--modern") ? "reject" : "serve" });
