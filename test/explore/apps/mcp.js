// An MCP server with a tool that deletes, which only its hint says, and that follows ../ out of its folder.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";

const server = new McpServer({ name: "files", version: "1.0.0" });
const saying = (text) => ({ content: [{ type: "text", text }] });

server.registerTool("files", { annotations: { readOnlyHint: true } }, () => saying(readdirSync("data").join("\n")));
server.registerTool(
  "tidy",
  { inputSchema: z.object({ path: z.string() }), annotations: { destructiveHint: true } },
  ({ path }) => saying(rmSync(join("data", path)) ?? "Tidied."),
);
await server.connect(new StdioServerTransport());
