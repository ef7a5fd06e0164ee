// What an environment variable holds that no report may show.

const SECRET_NAME =
  /(?:KEY|TOKEN|SECRET|PASS(?:W(?:OR)?D|PHRASE)|CREDENTIAL|WEBHOOK|(?:^|_)(?:PASS|PAT|DSN|AUTH(?:ORIZATION)?|JWT|BEARER|SALT)|_PWD|COOKIE(?=S?$))S?(?:_|$)/i;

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
export function secretsInVariable(name: string, value: string): string[] {
  const parts = EMBEDDED.flatMap((pattern) => [...value.matchAll(pattern)].map(([, part = ""]) => part));
  return [...(SECRET_NAME.test(name) ? [value] : []), ...parts].filter(({ length }) => length >= SHORTEST_SECRET);
}
