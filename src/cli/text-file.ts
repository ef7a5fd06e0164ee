import { readConfined } from "../cases/files.js";
import { LIMITS } from "../domain/limits.js";
import { UsageError } from "../domain/usage-error.js";
import type { Flag, Invocation } from "./command.js";

/** Excel's "Unicode Text", and what Windows PowerShell redirects to a file, declare themselves with this BOM. */
const UTF16_BOM = "fffe";

/** How an .xlsx or .ods file begins, and an .xls file. */
const WORKBOOKS = ["504b0304", "d0cf11e0"];

export const ENCODING: Flag = {
  name: "encoding",
  description: "The file's encoding, such as windows-1252 or gbk",
  default: "utf-8",
};

/** The text of a file that another program wrote. */
export function readTextFile(file: string, { cwd, flags }: Invocation): string {
  const bytes = readConfined(cwd, file, LIMITS.caseFileBytes);
  if (WORKBOOKS.includes(bytes.toString("hex", 0, 4))) {
    throw new UsageError(`${file}: a workbook or an archive, and not text; save the sheet as CSV`);
  }
  const encoding = flags.encoding?.toString() ?? (bytes.toString("hex", 0, 2) === UTF16_BOM ? "utf-16" : "utf-8");
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Outside a stream, Node 20 reads windows-1252 as Latin-1, and loses its curly quotes.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (!text.includes("\0")) return text;
  } catch (error) {
    if (error instanceof RangeError) throw new UsageError("--encoding is not known; try windows-1252, gbk or utf-16");
  }
  throw new UsageError(`${file}: not ${encoding} text; save it as UTF-8, or set --encoding, as in windows-1252 or gbk`);
}
