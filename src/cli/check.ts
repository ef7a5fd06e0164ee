import { faultsOf, UsageError } from "../domain/usage-error.js";
import { inertLine } from "../report/plain.js";
import { counted } from "../report/words.js";
import { parseOptions } from "../run/options.js";
import { loadSuite, readBaseline, setupWarnings, together } from "../run/plan.js";
import { inputMask } from "../run/sensitive.js";
import { openSubject, readSystemPrompt } from "../run/target.js";
import { type Command, EXIT } from "./command.js";
import { OPTION_SYNTAX, readInput, variableWarnings } from "./input.js";

export const command: Command = {
  ...OPTION_SYNTAX,
  async run(invocation) {
    const { cwd, packageRoot, env, stdout, stderr } = invocation;
    const input = readInput(invocation);
    try {
      const options = parseOptions(input);
      const host = { workspace: cwd, packageRoot, env };
      const [{ suite, secrets }] = await together(
        () => loadSuite(input, options, host),
        // Opening a target checks its options and files, and makes no connection.
        async () =>
          options.target
            ? (await openSubject(options, host)).target.close?.()
            : readSystemPrompt(options["system-prompt-file"], cwd),
        () => readBaseline(options, cwd),
      );
      const mask = inputMask(input, [], secrets);
      for (const warning of [...variableWarnings(env), ...setupWarnings(input, options, suite)]) {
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
