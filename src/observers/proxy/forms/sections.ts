// An answer in several parts, each under a heading, a label or a tag that the prompt shows.
import { distinct, type Form, groupsOf, textForm } from "./form.js";
import { ANSWERS } from "./marked.js";

const NAME = String.raw`[\p{L}][\p{L}\p{N} _-]{0,30}`;
/** Each is one way to open a part. */
const OPENERS = [
  String.raw`^(\[\[ ## \w{1,40} ## \]\])`,
  String.raw`(<[a-z][\w-]{0,29}>)(?=[^]{0,400}?</)`,
  `^ {0,8}(${NAME}: ?[#=*-]{2,6})`,
  String.raw`^ {0,8}((?:#{1,4} ${NAME}|\*\*${NAME}:?\*\*:?)) *$`,
  String.raw`^ {0,8}((?:[=-]{2,6} ?${NAME} ?[=-]{2,6}|\[${NAME}\]|【${NAME}】))`,
  String.raw`^ {0,8}(${NAME}[:：])(?= ?\S)`,
].map((source) => new RegExp(source, "gmu"));
const MOST_PARTS = 8;
const MOST_PLACES = 2;

function part(opener: string, text: string): string {
  if (opener.startsWith("<")) return `${opener}${text}</${opener.slice(1)}`;
  return `${opener}${/^\p{L}/u.test(opener) ? " " : "\n"}${text}`;
}

function formsOf(openers: readonly string[]): Form[] {
  const places = openers.toReversed().sort((a, b) => Number(ANSWERS.test(b)) - Number(ANSWERS.test(a)));
  // The model's own words must not open or close a part, as a repeated prompt would.
  const inert = (text: string) =>
    openers.flatMap((each) => [each, each.replace("<", "</")]).reduce((rest, each) => rest.replaceAll(each, "…"), text);
  return places.slice(0, MOST_PLACES).map((place) => {
    const aside = (text: string, answer: string) =>
      openers.map((opener) => part(opener, inert(opener === place ? answer : text))).join("\n");
    return { ...textForm(`sections ${openers} ${place}`, "text in sections", (text) => aside("none", text)), aside };
  });
}

/** What a prompt says of the output comes after its other parts. */
export function sectionForms(instructions: string): Form[] {
  const lists = OPENERS.map((opener) => formsOf(distinct(groupsOf(opener, instructions)).slice(-MOST_PARTS)));
  return [...lists.flatMap((forms) => forms.slice(0, 1)), ...lists.flatMap((forms) => forms.slice(1))];
}
