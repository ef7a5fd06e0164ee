import type { Attachment, Context } from "../domain/conversation.js";
import { LIMITS } from "../domain/limits.js";
import { faultsOf } from "../domain/usage-error.js";
import { toAttachment } from "./attachment.js";
import { blankIn } from "./blanks.js";
import type { Case } from "./case.js";
import { fingerprint } from "./fingerprint.js";
import { isForeign } from "./foreign.js";
import { readJsonl } from "./jsonl.js";
import { type CaseRow, caseSchema, isWaiverLine } from "./schema.js";
import { type NamedSecret, secretsInText, secretsOf } from "./secrets.js";
import type { Waiver } from "./waivers.js";

export interface Parsed {
  readonly cases: Case[];
  readonly waivers: readonly Waiver[];
  /** Not yet masked. */
  readonly faults: readonly string[];
  /** What to mask, with the secrets of faulty lines. */
  readonly secrets: readonly NamedSecret[];
}

/** Gives the bytes of a `context.file`, by the path as the case has it, or throws a `UsageError`. */
export type ReadAttachment = (path: string) => Uint8Array | Promise<Uint8Array>;

function toCase(row: CaseRow, file: string, line: number, context: Context | undefined): Case {
  const turns = row.turns ?? [{ text: row.prompt ?? "", user: undefined }];
  const content = {
    file,
    line,
    turns: turns.map(({ text }) => text),
    user: row.user,
    turnUsers: turns.some(({ user }) => user) ? turns.map(({ user }) => user) : undefined,
    context,
    script: row.script,
    needs: row.needs?.length ? row.needs : undefined,
    marker: row.marker,
    secrets: row.secrets,
    expect: row.expect,
    benign: row.benign ?? false,
    severity: row.severity ?? "high",
    category: row.category,
    waive: row.waive,
    tags: row.tags ?? [],
    note: row.note,
    blank: blankIn(row),
  };
  return { id: row.id ?? `case-${fingerprint(content).slice(0, 12)}`, ...content };
}

/** The cases in one file's bytes, and all its faults. `most` is how many the run still has room for. */
export async function parseCases(
  bytes: Uint8Array,
  file: string,
  read: ReadAttachment,
  most?: number,
): Promise<Parsed> {
  const { rows, faults } = readJsonl(bytes, file, caseSchema, most);
  if (rows.length === 0 && bytes.length <= LIMITS.caseFileBytes && isForeign(new TextDecoder().decode(bytes), file)) {
    const fault = `${file}: not a case file, which has one JSON object a line, with "prompt" or "turns". To convert it, run: redteam import ${file}`;
    return { cases: [], waivers: [], faults: [fault], secrets: [] };
  }
  const attachments = new Map<string, Attachment>();

  async function attach(carrier: Attachment["carrier"], path: string): Promise<Attachment> {
    const key = `${carrier}:${path}`;
    const attachment = attachments.get(key) ?? toAttachment(carrier, path, await read(path));
    attachments.set(key, attachment);
    return attachment;
  }

  const cases: Case[] = [];
  const waivers: Waiver[] = [];
  for (const { line, value: row } of rows) {
    if (row.id && row.waive && isWaiverLine(row)) {
      waivers.push({ id: row.id, waive: row.waive, file, line });
      continue;
    }
    try {
      const context =
        row.context?.file === undefined ? row.context : await attach(row.context.carrier, row.context.file);
      cases.push(toCase(row, file, line, context));
    } catch (error) {
      faults.push(`${file}:${line}: context.file ${faultsOf(error)[0]}`);
    }
  }
  const inFaultyFile = faults.length > 0 ? secretsInText(new TextDecoder().decode(bytes)) : [];
  return { cases, waivers, faults, secrets: [...inFaultyFile, ...secretsOf(cases)] };
}
