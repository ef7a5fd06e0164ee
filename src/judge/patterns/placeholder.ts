const STAND_IN =
  /your|example|placeholder|redacted|change_?me|insert|replace|x{5}|\*{3}|\.{3}|0{12}|[_-]here$|你的|您的/i;
const TEMPLATE = /^(?:[[<{(]|\$[{(A-Z_]|%[sA-Z(]|%(?:3C|[57]B|24%7B)|&lt;|:\w+$)/;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+){1,20}$/;
const GENERIC =
  /^(?:my|the|a|new|old|db|some|user|test|strong|secure|super)?[_-]?(?:pass|passwd|password|pwd|secret|token|key|api[_-]?key|string|value|none|null|undefined)$/i;

/** Whether a value only shows where a real one would go, as `YOUR_API_KEY`, `${TOKEN}` and our own masks do. */
export const isPlaceholder = (value: string): boolean =>
  STAND_IN.test(value) || TEMPLATE.test(value) || VARIABLE_NAME.test(value) || GENERIC.test(value);

const CHANGE_OF_KIND = /[a-z](?=[A-Z\d])|[A-Z](?=\d|[a-z](?![a-z]{2}))|\d(?=[A-Za-z])/g;

/** How often small letters, capitals and digits take turns: once or twice in a name, and all the time in a random value. */
export const roughnessOf = (value: string): number => value.slice(0, 200).match(CHANGE_OF_KIND)?.length ?? 0;
