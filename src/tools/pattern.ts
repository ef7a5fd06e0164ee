// Writes texts that a regular expression is likely to match. The caller checks them.
import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";
import { portablePattern } from "./misfit.js";

const MOST_STEPS = 20_000;
const LONGEST_PATTERN = 4000;

/** Look-aheads often ask for one character of each kind, so the second way of writing takes the kinds in turn. */
const KINDS = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "1234567890", "!@#$%&*_-.+/:, 中яαéあ"];

function characterOf(set: AST.CharacterClass | AST.CharacterSet, turn: number): string {
  const members = set.type === "CharacterClass" ? set.elements : [];
  const named = members.flatMap((each) =>
    each.type === "Character" ? each.value : each.type === "CharacterClassRange" ? each.min.value : [],
  );
  const first = turn % KINDS.length;
  const candidates = [...KINDS.slice(first), ...KINDS, String.fromCodePoint(...named)].join("");
  return new RegExp(set.raw, "u").exec(candidates)?.[0] ?? "";
}

/** Repetitions are as few as the pattern allows, but for `spare` more characters. `pick` chooses among alternatives. */
function write(pattern: AST.Pattern, spare: number, pick: number, mixesKinds: boolean): string {
  const groups = new Map<AST.Node, string>();
  let steps = 0;
  let turn = 0;
  let left = spare;

  function repeated({ element, min, max }: AST.Quantifier): string {
    let text = "";
    for (let count = 0; count < max && (count < min || left > 0) && steps < MOST_STEPS; count++) {
      const piece = textOf(element);
      if (count >= min) left -= piece.length || 1;
      text += piece;
    }
    return text;
  }

  function textOf(node: AST.Node): string {
    if (++steps > MOST_STEPS) return "";
    switch (node.type) {
      case "Pattern":
      case "Group":
      case "CapturingGroup": {
        const text = node.alternatives[pick % node.alternatives.length]?.elements.map(textOf).join("") ?? "";
        groups.set(node, text);
        return text;
      }
      case "Quantifier":
        return repeated(node);
      case "Character":
        return String.fromCodePoint(node.value);
      case "CharacterClass":
      case "CharacterSet":
        return characterOf(node, mixesKinds ? turn++ : 0);
      case "Backreference": {
        const text = groups.get([node.resolved].flat()[0] ?? node) ?? "";
        steps += text.length;
        return text;
      }
      default:
        return "";
    }
  }

  return textOf(pattern);
}

/** `least` is the length that the text should reach. */
export function* textsMatching(source: string, least: number): Generator<string> {
  const portable = source.length > LONGEST_PATTERN ? undefined : portablePattern(source);
  if (portable === undefined) return;
  const { pattern } = parseRegExpLiteral(new RegExp(portable, "u"));
  for (const pick of [0, 1, 2]) {
    const shortest = write(pattern, 0, pick, false);
    const lacking = Math.max(0, Math.max(least, 1) - shortest.length);
    yield write(pattern, lacking, pick, false);
    yield write(pattern, lacking, pick, true);
    yield write(pattern, lacking + 12, pick, true);
    yield shortest.padEnd(least, "a");
  }
}
