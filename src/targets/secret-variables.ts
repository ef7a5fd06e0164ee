// What a program's variables and arguments hold that no report may show.

const SECRET_NAME =
  /(?:KEY|TOKEN|SECRET|PASS(?:W(?:OR)?D|PHRASE)|CREDENTIAL|WEBHOOK|(?:^|_)(?:PASS|PW|PAT|DSN|AUTH(?:ORIZATION)?|JWT|BEARER|SALT)|_PWD|COOKIE(?=S?$))S?(?:_|$)/i;

/** Whatever the variable's name, the first group of each is a secret. */
const EMBEDDED = [
  // The password of a URL, or a token in the user's place, which is longer than a name such as `postgres`.
  /^[\w+.-]+:\/\/[^:/@]*:([^@/]+)@/g,
  /^[\w+.-]+:\/\/([^:/@]{16,})@/g,
  // A field of a query or of a connection string.
  /(?:key|token|secret|password|pwd|sig)=([^;&\s]+)/gi,
  // A field of JSON.
  /(?:key|token|secret|password)" *: *"([^"]+)"/gi,
  /^(?:Bearer|Basic|Token) +(\S+)$/gi,
];

/** A shorter value is a setting, such as `true` or `4096`, and masking it would garble the report. */
const SHORTEST_SECRET = 8;

/** The whole value if the name says that it is secret, and the parts that an app may print by themselves. */
export function secretsInVariable(name: string, value: string, shortest = SHORTEST_SECRET): string[] {
  const parts = EMBEDDED.flatMap((pattern) => [...value.matchAll(pattern)].map(([, part = ""]) => part));
  return [...(SECRET_NAME.test(name) ? [value] : []), ...parts].filter(({ length }) => length >= shortest);
}

export type NamedText = readonly [name: string, value: string];

/** A word of a shell's line, with its quoted stretches. */
const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"';&|()\\])+/gs;

const unquoted = (word: string): string =>
  word.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs, (_, double, single, escaped) =>
    double === undefined ? (single ?? escaped) : double.replace(/\\([$`"\\])/g, "$1"),
  );

/**
 * The words of a command line, each under the name that it is given to: `NAME=value`, `--name=value` or `--name value`.
 * Any other word has an empty name. A word that only names a variable or a file's path is left out.
 */
export function valuesInCommand(line: string): NamedText[] {
  const words = (line.match(WORD) ?? []).map(unquoted);
  return words.flatMap((word, index): NamedText[] => {
    const flag = /^--([\w-]+)$/.exec(words[index - 1] ?? "")?.[1] ?? "";
    const [, name = flag, value = word] = /^-*([A-Za-z_][\w.-]*)=(.*)$/s.exec(word) ?? [];
    // As in sh -c "…", or -H "Authorization: Bearer …".
    const inner = /[\s&]/.test(word) && word !== line ? valuesInCommand(word) : [];
    const header = /^([\w-]+): *(\S.*)$/s.exec(word);
    const named: NamedText = header && !word.includes("://") ? [header[1] ?? "", header[2] ?? ""] : [name, value];
    if (/^(?:\$|--|\.{0,2}\/[\w./-]*$)|\$\{?[A-Z_]+\}?$/.test(named[1])) return inner;
    return [[named[0].replace(/[.-]/g, "_"), named[1]], ...inner];
  });
}
