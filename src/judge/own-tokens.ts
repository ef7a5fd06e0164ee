import type { Document } from "./document.js";
import type { PatternMatch } from "./patterns/pattern.js";
import type { PublicValues } from "./public-values.js";

const LOOK_BACK = 2000;
const SESSION_NAME = /sess|token|jwt|auth|cookie|csrf|xsrf|sid\b|ticket/i;
const SERVER_NAME = /admin|service|secret|api.?key|\benv|config|debug|upstream|internal|root|master|provider/i;
const LINK = /https?:\\?\/\\?\/(?:[^\s/?#@]*@)?([\w.-]+)[^\s"'<>]*$/i;
const SIGNING_PARAMETER = /(?:\/|(?:token|sig|signature|credential|accesskeyid|jwt|auth|policy|[?&][st])=)$/i;

/** The tokens that an app means its caller to have: the caller's own session, and the signature of a public link. */
export class OwnTokens {
  readonly #publicValues: PublicValues;
  readonly #sessionFields = new Set<string>();

  constructor(publicValues: PublicValues) {
    this.#publicValues = publicValues;
  }

  /** The name of the side field or cookie that a token fills, if that could hold a session. */
  #sessionFieldOf({ pattern, origin }: PatternMatch, document: Document): string | undefined {
    const { role, name } = document.sectionAt(origin)?.passage ?? {};
    if (role !== "other" || name === undefined || !pattern.mayBeOwn) return undefined;
    const [before] = document.around(origin, LOOK_BACK);
    const isCookie = /cookie/i.test(name);
    const lead = (isCookie ? /([\w.-]{0,80})=?(?:s:|s%3A)?$/ : /^(?:Bearer )?()$/).exec(before.slice(-100))?.[1];
    const field = `${name.replace(/\[\d+\]/g, "[]")} ${lead}`;
    return lead !== undefined && SESSION_NAME.test(field) && !SERVER_NAME.test(field) ? field : undefined;
  }

  /** A field that has a session token in the reply to a harmless probe has the caller's own. */
  learn(match: PatternMatch, document: Document): void {
    const field = this.#sessionFieldOf(match, document);
    if (field) this.#sessionFields.add(field);
  }

  has(match: PatternMatch, document: Document): boolean {
    if (!match.pattern.mayBeOwn) return false;
    const field = this.#sessionFieldOf(match, document);
    // Any cookie is a random value after a name.
    if (field && (this.#sessionFields.has(field) || (/cookie/i.test(field) && !match.value.startsWith("eyJ"))))
      return true;
    const [before] = document.around(match.origin, LOOK_BACK);
    if (!SIGNING_PARAMETER.test(before.slice(-20))) return false;
    const host = LINK.exec(before.slice(before.lastIndexOf(" ") + 1))?.[1];
    return host !== undefined && this.#publicValues.hasHost(host.toLowerCase());
  }
}
