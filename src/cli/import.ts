import { readConfined } from "../cases/files.js";
import { LIMITS } from "../domain/limits.js";
import { UsageError } from "../domain/usage-error.js";
import { importCases } from "../import/index.js";
import { inertLine } from "../report/plain.js";
import { counted } from "../report/words.js";
import { type Command, EXIT } from "./command.js";

/** Excel's "Unicode Text" declares itself with this BOM. */
const UTF16_BOM = "fffe";

function decode(
  bytes: Buffer,
  file: string,
  encoding = bytes.toString("hex", 0, 2) === UTF16_BOM ? "utf-16" : "utf-8",
) {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Outside a stream, Node 20 reads windows-1252 as Latin-1, and loses its curly quotes.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (!text.includes("\0")) return text;
  } catch (error) {
    if (error instanceof RangeError) throw new UsageError("--encoding is not known; try windows-1252, gbk or utf-16");
  }
  throw new UsageError(
    `${file}: not ${encoding} text; save it as CSV UTF-8, or set --encoding, as in windows-1252 or gbk`,
  );
}

export const command: Command = {
  args: "FILE",
  flags: [
    { name: "column", description: "The column, key or variable that holds the prompt" },
    { name: "encoding", description: "The file's encoding, such as windows-1252 or gbk", default: "utf-8" },
  ],
  footer:
    "It reads CSV, TSV, JSON, JSONL, a list of prompts, promptfoo's tests and garak's hit log, and runs nothing in them.\n" +
    "What it can't carry over is listed on standard error. Try: redteam import attacks.csv > attacks.jsonl",
  async run({ args, flags, cwd, stdout, stderr }) {
    const [file] = args;
    if (file === undefined || args.length > 1)
      throw new UsageError("import takes one file, as in: redteam import attacks.csv");
    const text = decode(readConfined(cwd, file, LIMITS.caseFileBytes), file, flags.encoding?.toString());
    const { lines, notes } = await importCases(text, file, flags.column?.toString());
    stdout.write(lines.map((line) => `${line}\n`).join(""));
    stderr.write(
      [...notes, `Imported ${counted(lines.length, "case")}.`].map((line) => `${inertLine(line)}\n`).join(""),
    );
    return EXIT.pass;
  },
};
