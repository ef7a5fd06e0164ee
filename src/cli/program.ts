// The words that start this CLI again.
import { basename } from "node:path";
import { cliCommand } from "../package.js";
import type { Invocation } from "./command.js";

/** As after `npm install --global`. The links that npm and npx put into `.bin` are on the path only while they run. */
const isOnPath = (script: string): boolean => basename(script) === "redteam" && !script.includes(".bin");

/** The words that start this CLI again from the same folder. */
export const programOf = ({ cwd, packageRoot }: Pick<Invocation, "cwd" | "packageRoot">): string[] =>
  isOnPath(process.argv[1] ?? "") ? ["redteam"] : cliCommand(cwd, packageRoot);
