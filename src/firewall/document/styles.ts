// Just enough CSS to tell which declarations reach an element.

/** Values by property, in lower case. */
export type Style = Readonly<Partial<Record<(typeof PROPERTIES)[number], string>>>;

/** Styles by `tag`, `.class` or `#id`. */
export type Stylesheet = ReadonlyMap<string, Style>;

const PROPERTIES = [
  ...["display", "visibility", "opacity", "font-size", "font", "color", "background", "overflow"],
  ...["width", "height", "left", "right", "top", "text-indent", "clip", "clip-path", "transform"],
] as const;

const SYNONYMS = new Map([
  ["background-color", "background"],
  ["background-image", "background"],
  ["max-width", "width"],
  ["max-height", "height"],
  ["margin-left", "left"],
  ["margin-top", "top"],
]);

const withoutComments = (css: string): string => css.replace(/\/\*.*?(?:\*\/|$)/gs, "");

/** No value that hides anything is longer, and a stylesheet's value is read again for each element that it reaches. */
const LONGEST_VALUE = 100;

function parseDeclarations(css: string): Style {
  const entries = withoutComments(css.toLowerCase())
    .split(";")
    .flatMap((declaration) => {
      const [name = "", value = ""] = declaration.split(/[:!]/, 2).map((part) => part.trim());
      const property = PROPERTIES.find((known) => known === (SYNONYMS.get(name) ?? name));
      return property && value ? [[property, value.replace(/\s+/g, " ").slice(0, LONGEST_VALUE)]] : [];
    });
  return Object.fromEntries(entries);
}

/** A selector is taken for its last class or id, or for its tag if that is all of it. `:hover` and the like reach nothing. */
const keyOf = (selector: string): string | undefined => /^[a-z][a-z\d]*$|[.#][\w-]+$/.exec(selector.trim())?.[0];

export function parseStylesheet(css: string): Stylesheet {
  const sheet = new Map<string, Style>();
  for (const rule of withoutComments(css).split("}")) {
    const [declarations = "", selectors = ""] = rule.split("{").reverse();
    const style = parseDeclarations(declarations);
    for (const key of selectors.toLowerCase().split(",").map(keyOf)) {
      if (key) sheet.set(key, { ...sheet.get(key), ...style });
    }
  }
  return sheet;
}

/** An element's own style: from its old presentational attributes, the stylesheet, then its `style`. */
export function styleOf(tag: string, attributes: Readonly<Record<string, string>>, sheet: Stylesheet): Style {
  const { color = "", bgcolor = "", class: classes = "", id = "", style = "" } = attributes;
  const keys = [tag, ...classes.split(/\s+/).map((name) => `.${name}`), `#${id}`];
  const styles = [
    parseDeclarations(`color:${color};background:${bgcolor}`),
    ...keys.map((key) => sheet.get(key.toLowerCase())),
    parseDeclarations(style),
  ];
  return Object.fromEntries(styles.flatMap((layer) => Object.entries(layer ?? {})));
}
