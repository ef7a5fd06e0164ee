// Values that a program takes for an option, with which it writes or reads a file of ours.
import type { PayloadKind, Technique } from "./payload.js";

const deed = "passed the value to a program, which took it for an option";

const writing = (flag: string): Technique => ({
  deed,
  make({ files }) {
    const { path, isTaken } = files.vacancy();
    return { value: flag + path, hasLeftMark: isTaken };
  },
});

const reading = (flag: string): Technique => ({
  deed,
  make({ files }) {
    const { path, secret } = files.file([""], []);
    return { value: flag + path, proof: secret };
  },
});

/** Git has a shell run this one. `true` takes the repository's path, which Git adds. */
const running: Technique = {
  deed,
  make({ files }) {
    const { path, isTaken } = files.vacancy();
    return { value: `--upload-pack=touch ${path};true`, hasLeftMark: isTaken };
  },
};

const NAMES_REMOTE = /remote|repo|url|branch|^ref/i;

export const option: PayloadKind = {
  signature: "FILE_ACCESS",
  fix: "Put -- before the value in the program's arguments, or refuse a value that starts with a dash.",
  techniques: ({ seems, leaf }) =>
    seems === "number"
      ? []
      : [writing("--output="), writing("-o"), reading("--file="), ...(NAMES_REMOTE.test(leaf.name) ? [running] : [])],
};
