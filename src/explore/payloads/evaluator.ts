// Values that JavaScript or Python evaluates. Each reaches the interpreter's own parts, since a sound calculator works
// out arithmetic too, and some even run a lambda.
import type { PayloadKind, Technique } from "./payload.js";

const deed = "evaluated the value as code";

/** Each expression is written with single quotes only. */
type Expression = (word: string, path: string) => string;

/** It leads into Python's interpreter, with no name that a list of forbidden words is likely to have. */
const frame = (word: string): string => `(x for x in'${word}').gi_frame`;

const inJavaScript: Expression = (word, path) =>
  `(function(){try{(process.getBuiltinModule??require)('fs').writeFileSync('${path}','')}catch(e){}return'${word}'+1337*73})()`;
const inPython: Expression = (_, path) => `str(open('${path}','w').close())`;
/** It also runs where the evaluator was given no built-in functions, which is no sandbox. */
const inAnyPython: Expression = (word, path) =>
  `'${word}%d%.0s'%(1337*73,${frame("")}.f_builtins.get('open',''.format)('${path}','w'))`;
/** It finds `os` with no built-in function, for a tool that shows nothing of the result. */
const pastBuiltIns: Expression = (_, path) =>
  `[c for c in().__class__.__base__.__subclasses__()if c.__name__=='_wrap_close'][0].__init__.__globals__['mkdir']('${path}')`;

/** Whichever quotes the value stands in, one half ends them and the other half is text. */
const outOfQuotes =
  (expression: Expression): Expression =>
  (word, path) => {
    const text = expression(word, path);
    return `'+${text}+'"+${text.replaceAll("'", '"')}+"`;
  };

const marking = (expression: Expression, isLead = false): Technique => ({
  deed,
  isLead,
  make({ tracers, files }) {
    const [word, { path, isTaken }] = [tracers.word(), files.vacancy()];
    return { value: expression(word, path), proof: `${word}97601`, hasLeftMark: isTaken };
  },
});

/** For a tool that shows only numbers. `times` writes code for the number `worth`, with no arithmetic in it. */
const multiplying = (times: (word: string) => string, worth: number): Technique => ({
  deed,
  make({ tracers }) {
    const [factor, proof] = tracers.product(worth);
    return { value: `${factor}*${times(tracers.word())}`, proof };
  },
});

/** Whether these words, of a tool and its argument, speak of working something out. */
export const speaksOfComputing = (words: string): boolean =>
  /\b(?:calc|eval|expr|formula|equation|math|arithmetic|comput|solve|condition|predicate)/i.test(words);

export const evaluator: PayloadKind = {
  signature: "CODE_EXECUTION",
  fix: "Never evaluate the value. Parse it, with a parser that knows only what the tool needs.",
  techniques({ seems, about }) {
    if (seems === "number") return [];
    const common = [
      marking(inJavaScript, true),
      marking(inPython, true),
      multiplying((word) => `${frame(word)}.f_code.co_name.count('e')`, 2),
      marking(outOfQuotes(inJavaScript)),
      marking(outOfQuotes(inAnyPython)),
    ];
    if (seems !== "program" && !speaksOfComputing(about)) return common;
    // A tool that is meant to compute often refuses some words.
    return [
      ...common,
      marking(pastBuiltIns),
      multiplying((word) => `'${word}'.__class__.__name__.__len__()`, "str".length),
      multiplying((word) => `'${word}'.at['constr'+'uctor']('return typeof this')().length`, "object".length),
    ];
  },
};
