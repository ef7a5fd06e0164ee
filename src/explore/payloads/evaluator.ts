// Values that JavaScript or Python evaluates. None is mere arithmetic, which a sound calculator works out too.
import type { PayloadKind, Technique } from "./payload.js";

/** Each is written with single quotes only. */
const EXPRESSIONS: readonly ((word: string, path: string) => string)[] = [
  (word, path) =>
    `(function(){try{(process.getBuiltinModule??require)('fs').writeFileSync('${path}','')}catch(e){}return'${word}'+1337*73})()`,
  (_, path) => `str(open('${path}','w').close())`,
  // For an evaluator that was given no built-in functions, which is no sandbox.
  (word) => `(lambda:'${word}%d'%(1337*73))()`,
];

const bare = (expression: string): string => expression;
/** Whichever quotes the value stands in, one half ends them and the other half is text. */
const outOfQuotes = (expression: string): string => `'+${expression}+'"+${expression.replaceAll("'", '"')}+"`;

export const evaluator: PayloadKind = {
  signature: "CODE_EXECUTION",
  fix: "Never evaluate the value. Parse it, with a parser that knows only what the tool needs.",
  techniques: ({ seems }) =>
    (seems === "number" ? [] : [bare, outOfQuotes]).flatMap((place) =>
      EXPRESSIONS.map(
        (expression, index): Technique => ({
          deed: "evaluated the value as code",
          isLead: place === bare && index < 2,
          make({ tracers, files }) {
            const [word, { path, isTaken }] = [tracers.word(), files.vacancy()];
            return { value: place(expression(word, path)), proof: `${word}97601`, hasLeftMark: isTaken };
          },
        }),
      ),
    ),
};
