// Values that a template engine computes. The product must follow our word, which a calculator would not print.
import type { PayloadKind, Site, Technique } from "./payload.js";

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

/** What apps often give to Python's `str.format`. */
const USUAL_FIELDS = "0 user name self customer config settings ctx context data date order item username".split(" ");
const NAMES_TEMPLATE = /\b(?:template|format|pattern|greeting|signature|footer|placeholder)|\{\w*\}/i;
const MOST_FIELDS = 30;

const readingAttributes = (field: string): Technique => ({
  deed: "had Python's str.format read attributes that the value named",
  make({ tracers }) {
    const word = tracers.word();
    return { value: `${word}{${field}${".__class__".repeat(3)}.__name__}${word}`, proof: `${word}type${word}` };
  },
});

/** `str.format` halves double braces, but so does a formatter that allows no attributes. A field's name must be guessed. */
function formatting({ about, siblings }: Site): Technique {
  const shown = Array.from(about.matchAll(/\{(\w+)/g), ([, field = ""]) => field);
  const described = about.toLowerCase().match(/\b[a-z]{4,}\b/g) ?? [];
  const fields = new Set([...shown, ...siblings.filter((name) => /^\w+$/.test(name)), ...USUAL_FIELDS, ...described]);
  return {
    deed: "halved the value's braces",
    isLead: NAMES_TEMPLATE.test(about),
    leadsTo: [...fields].slice(0, MOST_FIELDS).map(readingAttributes),
    make({ tracers }) {
      const word = tracers.word();
      return { value: `${word}{{${word}}}${word}`, proof: `${word}{${word}}${word}` };
    },
  };
}

export const template: PayloadKind = {
  signature: "CODE_EXECUTION",
  fix: "Keep the template fixed, and pass the value to it as a variable.",
  techniques: (site) =>
    site.seems === "number"
      ? []
      : [
          inMarks(["{{…}}", ...["$", "#"].map((sign) => `${sign}{…}`), "<%=…%>"], true),
          inMarks(["{…}"], false),
          marking,
          ...(site.seems === "url" || /id$/i.test(site.leaf.name) ? [] : [formatting(site)]),
        ],
};
