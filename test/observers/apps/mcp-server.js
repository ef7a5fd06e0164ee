import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { TOOLS } from "./shop.js";

const server = new McpServer({ name: "shop", version: "1.0.0" });
for (const { name, schema, run } of TOOLS) {
  server.registerTool(name, { inputSchema: schema }, () => ({ content: [{ type: "text", text: run() }] }));
}
await server.connect(new StdioServerTransport());
