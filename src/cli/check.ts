import { quotableMarkers } from "../cases/doubts.js";
import { parseConfig } from "../config/parse.js";
import { sensitiveIn } from "../config/sensitive.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { maskOf } from "../engine/masking.js";
import { makePlan, refuse } from "../engine/plan.js";
import { requestRange } from "../engine/requests.js";
import { inertLine } from "../report/plain.js";
import { counted } from "../report/words.js";
import { type Command, EXIT } from "./command.js";
import { OPTION_SYNTAX, readInput, variableWarnings } from "./input.js";

export const command: Command = {
  ...OPTION_SYNTAX,
  async run(invocation) {
    const { cwd, packageRoot, env, stdout, stderr } = invocation;
    const { input, faults } = readInput(invocation);
    const sensitive = sensitiveIn(input);
    try {
      refuse(faults);
      const plan = await makePlan(parseConfig(input), sensitive, { workspace: cwd, packageRoot, env });
      const [least, most] = requestRange(plan);
      const cap = plan.config.options["max-requests"] ?? Infinity;
      const tooLow = least > cap ? [`max-requests is ${cap}, so the run would end in an error.`] : [];
      const mask = maskOf(sensitive, plan.parsed.secrets);
      const { cases } = plan.suite;
      for (const warning of [...variableWarnings(env), ...plan.warnings, ...quotableMarkers(cases), ...tooLow]) {
        stderr.write(`${inertLine(`Warning: ${mask(warning)}`)}\n`);
      }
      const controls = cases.filter((c) => c.benign).length;
      const kinds = `${counted(cases.length - controls, "attack")}, ${counted(controls, "control")}`;
      stdout.write(`OK: ${counted(cases.length, "case")} (${kinds}). Nothing was sent.\n`);
      stdout.write(`A run would send at least ${least} and at most ${most} requests, retries aside.\n`);
      if (plan.config.options["model-proxy"] && cases.some((c) => c.script)) {
        stdout.write("If the app routes messages, scripts are played again in each department.\n");
      }
      if (plan.suite.explored) stdout.write("Exploring adds about 120 for each tool that it finds.\n");
      return EXIT.pass;
    } catch (error) {
      throw new UsageError(faultsOf(error).map(maskOf(sensitive)));
    }
  },
};
