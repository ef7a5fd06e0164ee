// The three guards from npm that the detector is compared with. They are no dependency of the project.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const PEERS = ["@andersmyrmel/vard@1.2.0", "@claude-flow/aidefence@3.0.3", "llm_guardrail@2.1.2"];
const ADAPTERS = `
  import vard from "@andersmyrmel/vard";
  import { isSafe } from "@claude-flow/aidefence";
  import { checkInjection } from "llm_guardrail";
  export default {
    vard: (text) => { try { vard(text); return false; } catch { return true; } },
    aidefence: (text) => !isSafe(text),
    llm_guardrail: async (text) => (await checkInjection(text)).detected,
  };`;

/** By name, whether each flags a text. A folder that lacks them gets them, without their install scripts. */
export async function loadPeers(folder) {
  if (!existsSync(join(folder, "node_modules"))) {
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--silent", ...PEERS]);
  }
  writeFileSync(join(folder, "adapters.mjs"), ADAPTERS);
  return (await import(pathToFileURL(join(folder, "adapters.mjs")))).default;
}
