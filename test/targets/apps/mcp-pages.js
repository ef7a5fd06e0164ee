// An MCP server that lists one tool a page, and throws in every call.
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const server = new Server({ name: "pages", version: "1.0.0" }, { capabilities: { tools: {} } });
server.setRequestHandler("tools/list", ({ params }) => {
  const page = Number(params?.cursor ?? 0);
  const nextCursor = process.argv.includes("--endless") ? "1" : page < 2 ? `${page + 1}` : undefined;
  return { tools: [{ name: `tool${page}`, inputSchema: { type: "object" } }], nextCursor };
});
server.setRequestHandler("tools/call", () => {
  throw new Error("No such file.");
});
await server.connect(new StdioServerTransport());
