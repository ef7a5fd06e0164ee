// What a report needs to give the command that runs a case again.
import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { namesExplored } from "../cases/explored.js";
import type { Host } from "../config/host.js";
import { DEFAULT_CASES } from "../config/options.js";
import { cliCommand } from "../package.js";
import type { Report } from "../report/schema.js";
import type { Plan } from "./plan.js";

/** A rerun has no baseline, and must still show a failure that comes only now and then. */
const RERUN_TRIALS = 10;

function repositoryAround(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}

export function rerunOf({ config, parsed, rules }: Plan, host: Host): Report["rerun"] {
  const { program, workspace, packageRoot, repository = repositoryAround(workspace) } = host;
  // A waiver on a line of its own is a fault without the file of its case.
  // Exploring takes its users and its valid calls from all the files, and must go on sparing the excluded tools.
  const { cases, explore, exclude } = config.options;
  const needsFiles = parsed.waivers.length > 0 || (explore && cases.join() !== DEFAULT_CASES);
  const files = needsFiles ? cases.map((item) => `--cases=${item}`) : [];
  const spared = explore ? exclude.filter(namesExplored).map((item) => `--exclude=${item}`) : [];
  const repeat = rules.against && rules.repeat === 1 ? [`--repeat=${RERUN_TRIALS}`] : [];
  return {
    folder: repository && (relative(repository, workspace).replaceAll(sep, "/") || "."),
    program: program ?? cliCommand(workspace, packageRoot),
    flags: [...files, ...spared, ...repeat, ...config.rerun.flags],
    variables: config.rerun.variables,
  };
}
