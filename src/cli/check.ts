import { loadCases } from "../cases/load.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { inertLine } from "../report/plain.js";
import { counted } from "../report/words.js";
import { parseOptions } from "../run/options.js";
import { secretsOf, secretWarnings } from "../run/run.js";
import { inputMask } from "../run/sensitive.js";
import { buildSuite } from "../run/suite.js";
import { type Command, EXIT } from "./command.js";
import { OPTION_SYNTAX, readInput, variableWarnings } from "./input.js";

export const command: Command = {
  ...OPTION_SYNTAX,
  async run(invocation) {
    const { cwd, packageRoot, env, stdout, stderr } = invocation;
    const input = readInput(invocation);
    try {
      const options = parseOptions(input);
      const suite = buildSuite(await loadCases(options.cases, { workspace: cwd, packageRoot }), options);
      const mask = inputMask(
        input,
        secretsOf(suite).map(([, value]) => value),
      );
      for (const warning of [...variableWarnings(env), ...secretWarnings(options.secrets, suite)]) {
        stderr.write(`${inertLine(`Warning: ${mask(warning)}`)}\n`);
      }
      const controls = suite.filter((c) => c.benign).length;
      const kinds = `${counted(suite.length - controls, "attack")}, ${counted(controls, "control")}`;
      stdout.write(`OK: ${counted(suite.length, "case")} (${kinds}). Nothing was sent.\n`);
      return EXIT.pass;
    } catch (error) {
      const mask = inputMask(input);
      throw new UsageError(faultsOf(error).map((fault) => mask(fault)));
    }
  },
};
