import { MUTATORS } from "../attacks/mutators/index.js";
import { PACKS } from "../attacks/packs.js";
import { suggest } from "../cases/faults.js";
import { loadCases } from "../cases/load.js";
import { engineOf } from "../detector/rule-set.js";
import { SIGNATURES } from "../domain/signatures.js";
import { UsageError } from "../domain/usage-error.js";
import { type Command, EXIT, type Invocation } from "./command.js";
import { columns } from "./help.js";

type Rows = (readonly [string, string])[];

const packRows = ({ cwd, packageRoot }: Invocation): Promise<Rows> =>
  Promise.all(
    Object.entries(PACKS).map(async ([name, description]) => {
      const { length } = await loadCases([`builtin:${name}`], { workspace: cwd, packageRoot });
      return [`builtin:${name}`, `${String(length).padStart(3)} cases  ${description}`] as const;
    }),
  );

/** A signature's first rule describes it. */
function attackSignatureRows(): Rows {
  const { rules } = engineOf();
  return rules
    .filter((rule) => rules.find((each) => each.signature === rule.signature) === rule)
    .map(({ signature, risk, description }) => [signature, `${risk.padEnd(8)}  ${description}`]);
}

const SECTIONS: readonly { name: string; title: string; rows(invocation: Invocation): Rows | Promise<Rows> }[] = [
  { name: "packs", title: "Packs, for --cases", rows: packRows },
  {
    name: "mutators",
    title: "Mutators, for --mutate",
    rows: () => Object.entries(MUTATORS).map(([name, { description }]) => [name, description]),
  },
  {
    name: "signatures",
    title: "Signatures found in replies, for --ignore",
    rows: () =>
      Object.entries(SIGNATURES).map(([id, { severity = "by case", meaning }]) => [
        id,
        `${severity.padEnd(8)}  ${meaning}`,
      ]),
  },
  { name: "signatures", title: "Signatures found in prompts, by the detector", rows: attackSignatureRows },
];

const NAMES = [...new Set(SECTIONS.map(({ name }) => name))];

export const command: Command = {
  args: `[${NAMES.join(" | ")}]`,
  flags: [],
  async run(invocation) {
    const { args, stdout } = invocation;
    const unknown = args.find((arg) => !NAMES.includes(arg));
    if (unknown !== undefined) throw new UsageError(`list has no such section; ${suggest(unknown, NAMES)}`);
    const wanted = SECTIONS.filter(({ name }) => args.length === 0 || args.includes(name));
    const texts = wanted.map(async ({ title, rows }) => `${title}:\n${columns(await rows(invocation))}\n`);
    stdout.write((await Promise.all(texts)).join("\n"));
    return EXIT.pass;
  },
};
