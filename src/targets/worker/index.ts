import { statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { UsageError } from "../../domain/usage-error.js";
import { attachmentOf } from "../messages.js";
import type { Target, TargetSettings } from "../target.js";
import type { Launch } from "./connection.js";
import { workerSessions } from "./sessions.js";
import { type Supervisor, supervise } from "./supervisor.js";

const TEARDOWN_FAILED = "The worker's teardown failed, so what its setup made may still be there.";

function targetOf(launch: Launch, settings: TargetSettings): Target {
  const warnings: string[] = [];
  let supervisor: Supervisor | undefined;
  let open: Target["open"] | undefined;
  return {
    kind: "worker",
    async start(startup) {
      supervisor = supervise(launch, settings.timeout, startup);
      open = workerSessions(supervisor, settings);
      return (await supervisor.ready()).fault;
    },
    obstacle: (conversation) =>
      conversation.some(attachmentOf) ? "A worker is sent text only. Test attachments against an endpoint." : undefined,
    open(options) {
      if (!open) throw new Error("The worker has not been started.");
      return open(options);
    },
    documentStore: () => supervisor?.documentStore(),
    warnings: () => warnings,
    async close() {
      if (await supervisor?.close()) warnings.push(TEARDOWN_FAILED);
    },
  };
}

/** A program that runs for the whole run. `packageRoot` is the folder that holds dist/ and the files that we ship. */
export function workerTarget(command: string, settings: TargetSettings, packageRoot: string): Target {
  if (!command.trim() || command.includes("\0")) {
    throw new UsageError('target needs a command after "worker:", as in worker:python3 -m redteam_worker target.py.');
  }
  const { workspace, env } = settings;
  const PYTHONPATH = [env.PYTHONPATH, join(packageRoot, "workers")].filter(Boolean).join(delimiter);
  return targetOf({ command, workspace, env: { ...env, PYTHONPATH } }, settings);
}

/** A JavaScript or TypeScript module, run by a worker of ours. */
export function moduleTarget(path: string, settings: TargetSettings, packageRoot: string): Target {
  const { workspace, env } = settings;
  const file = resolve(workspace, path.trim());
  if (path.includes("\0") || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(
      'target needs a file after "module:", as in module:./redteam.target.mjs, and that one was not found. The path starts from the workspace.',
    );
  }
  if (file.endsWith(".py")) {
    throw new UsageError("module: runs JavaScript. For Python, use worker:python3 -m redteam_worker FILE.");
  }
  const command = [process.execPath, join(packageRoot, "workers", "module.mjs"), file] as const;
  return targetOf({ command, workspace, env, hasOwnPipe: true }, settings);
}
