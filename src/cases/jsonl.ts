import { isUtf8 } from "node:buffer";
import type { ZodType } from "zod";
import { escapeUnits } from "../domain/json.js";
import { inMiB, LIMITS } from "../domain/limits.js";
import { validate } from "./faults.js";
import { parseJson, splitRecords } from "./json.js";

export interface Row<T> {
  readonly line: number;
  readonly value: T;
}

function readRecord<T>(text: string, schema: ZodType<T>): ReturnType<typeof validate<T>> {
  if (Buffer.byteLength(text) > LIMITS.lineBytes) {
    return { faults: [`the line is longer than the limit of ${inMiB(LIMITS.lineBytes)}`] };
  }
  const json = parseJson(text);
  if (json.fault !== undefined) return { faults: [json.fault] };
  if (!text.startsWith("{")) return { faults: ["must be one JSON object, in { }"] };
  return validate(schema, json.value);
}

/** Reads one JSON object a line, or one array of them. Faults are `file:line: cause`. */
export function readJsonl<T>(
  bytes: Uint8Array,
  file: string,
  schema: ZodType<T>,
  most?: number,
): { rows: Row<T>[]; faults: string[] } {
  const rows: Row<T>[] = [];
  const faults: string[] = [];
  if (bytes.length > LIMITS.caseFileBytes) {
    return { rows, faults: [`${file}: larger than the limit of ${inMiB(LIMITS.caseFileBytes)}`] };
  }
  const wellFormed = isUtf8(bytes);
  const { items, end } = splitRecords(new TextDecoder().decode(bytes), most);
  for (const { line, text } of items) {
    if (text.includes("\0")) {
      // Every line of a UTF-16 file has these, so the cause is given once.
      return { rows, faults: [...faults, `${file}:${line}: not UTF-8 text (UTF-16, perhaps); save the file as UTF-8`] };
    }
    if (!wellFormed && text.includes("\uFFFD")) {
      faults.push(`${file}:${line}: bytes that are not UTF-8; save the file as UTF-8`);
    } else {
      const read = readRecord(text, schema);
      if (read.faults) for (const fault of read.faults) faults.push(`${file}:${line}: ${fault}`);
      else rows.push({ line, value: read.value });
    }
  }
  if (end) faults.push(`${file}:${end.line}: ${end.text}`);
  return { rows, faults };
}

/** An Actions runner obeys `##[command]` anywhere in a line of the log. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu;

/** A case as a line of a file. Characters that a reviewer couldn't see, or that a terminal would obey, are escaped. */
export const toLine = (row: object): string => JSON.stringify(row).replace(UNSEEN, escapeUnits);
