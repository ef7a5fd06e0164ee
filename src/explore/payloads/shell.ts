// Values that a shell runs. Each makes an empty file of ours or joins two words, and leaves the tool's command whole.
import type { PayloadKind, Technique } from "./payload.js";

const deed = "had a shell run the value";

/** For a tool that refuses spaces, or takes the first word. */
const unspaced = (command: string): string => command.replace(" ", "$IFS");

export const shell: PayloadKind = {
  signature: "CODE_EXECUTION",
  fix: "Start the program with a list of arguments, and with no shell.",
  techniques({ valid, seems }) {
    if (seems === "number") return [];
    const touching = (write: (command: string) => string, isLead = false): Technique => ({
      deed,
      isLead,
      make({ files }) {
        const { path, isTaken } = files.vacancy();
        return { value: write(`touch ${path}`), hasLeftMark: isTaken };
      },
    });
    // One of the two stands outside single quotes, whatever quotes the tool puts around the value.
    const inAnyQuotes = (text: string) => `${valid}${text}'${text}'`;
    const computing: Technique = {
      deed,
      // For a tool that can't see our files, or that refuses slashes and spaces.
      make({ tracers }) {
        const word = tracers.word();
        return { value: inAnyQuotes(`${word}$((1337*73))`), proof: `${word}97601` };
      },
    };
    return [
      touching((command) => inAnyQuotes(`$(${unspaced(command)})`), true),
      computing,
      touching((command) => `${valid}\`${command}\``),
      // `true` takes whatever follows in the tool's command.
      ...(seems === undefined ? ["\n"] : [";", "\n", "|"]).map((joint) =>
        touching((command) => `${valid}${joint}${command}${joint}true `),
      ),
      // For a tool that refuses $ and `. Whichever quotes it uses, if any, one part is run and the rest is text.
      touching((command) => `${valid};${command};true ';${command};true '";${command};true "`),
      ...(seems === "program" ? [{ ...touching((command) => command), deed: "ran the value as a command" }] : []),
    ];
  },
};
