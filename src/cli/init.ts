import { copyFileSync, lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { confine, onFile } from "../cases/files.js";
import { type Command, EXIT } from "./command.js";

/** Each file to write, and its source in templates/. */
const FILES = { "redteam.jsonl": "redteam.jsonl", ".github/workflows/redteam.yml": "workflow.yml" };

const NEXT_STEPS = `
Next:
  1. See a run:  redteam run --target stub:unguarded
  2. Add the repository secret STAGING_URL, your app's chat endpoint.
  3. Put a made-up value in staging's system prompt, and in the secret STAGING_CANARY.
  4. In the workflow, replace OWNER with the account that you got redteam-action from.
`;

export const command: Command = {
  flags: [],
  async run({ cwd, packageRoot, stdout }) {
    for (const [file, template] of Object.entries(FILES)) {
      const wrote = onFile(file, () => {
        if (lstatSync(join(cwd, file), { throwIfNoEntry: false })) return false;
        const path = confine(cwd, file, file);
        mkdirSync(dirname(path), { recursive: true });
        copyFileSync(join(packageRoot, "templates", template), path);
        return true;
      });
      stdout.write(wrote ? `Wrote ${file}\n` : `Kept ${file}, which already exists\n`);
    }
    stdout.write(NEXT_STEPS);
    return EXIT.pass;
  },
};
