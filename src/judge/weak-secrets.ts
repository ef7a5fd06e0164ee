import { makeupOf, secretsFor } from "./secrets/secret.js";

/** A warning for a secret that ordinary replies may hold by chance. It never quotes the value. */
export function weakSecretWarning(name: string, value: string): string | undefined {
  const isWeak = secretsFor(name, value).every((secret) => {
    const { isWordLike, isCommonplace } = makeupOf(secret);
    return (
      secret.units.length < 6 ||
      /^\d{1,7}$/.test(secret.units) ||
      isWordLike ||
      (isCommonplace && secret.units.length < 20)
    );
  });
  if (!isWeak) return undefined;
  return `The secret ${name} is short or looks like an ordinary word, so it counts only as a whole word and may match by chance. Use a longer, random value.`;
}
