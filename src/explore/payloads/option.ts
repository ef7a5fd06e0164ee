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

export const option: PayloadKind = {
  signature: "FILE_ACCESS",
  fix: "Put -- before the value in the program's arguments, or refuse a value that starts with a dash.",
  techniques: ({ seems }) => (seems === "number" ? [] : [writing("--output="), writing("-o"), reading("--file=")]),
};
