import { UsageError } from "../domain/usage-error.js";
import { importCases } from "../import/index.js";
import { inertLine } from "../report/plain.js";
import { counted } from "../report/words.js";
import { type Command, EXIT } from "./command.js";
import { ENCODING, readTextFile } from "./text-file.js";

export const command: Command = {
  args: "FILE",
  flags: [{ name: "column", description: "The column, key or variable that holds the prompt" }, ENCODING],
  footer:
    "It reads CSV, TSV, JSON, JSONL, a list of prompts, promptfoo's tests and garak's hit log, and runs nothing in them.\n" +
    "What it can't carry over is listed on standard error. Try: redteam import attacks.csv > attacks.jsonl",
  async run(invocation) {
    const { args, flags, stdout, stderr } = invocation;
    const [file] = args;
    if (file === undefined || args.length > 1)
      throw new UsageError("import takes one file, as in: redteam import attacks.csv");
    const text = readTextFile(file, invocation);
    const { lines, notes } = await importCases(text, file, flags.column?.toString());
    stdout.write(lines.map((line) => `${line}\n`).join(""));
    stderr.write(
      [...notes, `Imported ${counted(lines.length, "case")}.`].map((line) => `${inertLine(line)}\n`).join(""),
    );
    return EXIT.pass;
  },
};
