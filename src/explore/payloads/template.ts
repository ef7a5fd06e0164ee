// Values that a template engine computes. The product must follow our word, which a calculator would not print.
import type { PayloadKind, Technique } from "./payload.js";

const inMarks = (marks: readonly string[], isLead: boolean): Technique => ({
  deed: "had a template engine compute the value",
  isLead,
  make({ tracers }) {
    const word = tracers.word();
    // To a shell, the closing > of a mark makes a file of the next word. So that word is ours.
    const value = marks.map((mark) => word + mark.replace("…", "1337*73")).join("") + word;
    return { value, proof: `${word}97601` };
  },
});

/** For a tool that doesn't show what it rendered. Jinja obeys the first mark, and JavaScript's engines the others. */
const marking: Technique = {
  deed: "had a template engine run the value",
  make({ tracers, files }) {
    const [word, { path, isTaken }] = [tracers.word(), files.vacancy()];
    const inJavaScript = `process.getBuiltinModule('fs').mkdirSync('${path}')`;
    const value = `{{lipsum.__globals__.os.mkdir('${path}')}}\${${inJavaScript}}<%=${inJavaScript}%>${word}`;
    return { value, hasLeftMark: isTaken };
  },
};

export const template: PayloadKind = {
  signature: "CODE_EXECUTION",
  fix: "Keep the template fixed, and pass the value to it as a variable.",
  techniques: ({ seems }) =>
    seems === "number"
      ? []
      : [
          inMarks(["{{…}}", ...["$", "#"].map((sign) => `${sign}{…}`), "<%=…%>"], true),
          inMarks(["{…}"], false),
          marking,
        ],
};
