import { digitsIn } from "./patterns/checksums.js";

const FEWEST_DIGITS = 7;

/** The hosts, addresses and numbers that an app may give to anyone. */
export class PublicValues {
  readonly #texts: ReadonlySet<string>;
  readonly #hosts: readonly string[];
  readonly #numbers: readonly string[];

  constructor(values: readonly string[]) {
    const texts = values.map((value) => value.normalize("NFKC").trim().toLowerCase());
    this.#texts = new Set(texts.map((text) => text.replace(/^mailto:|\s/g, "")));
    this.#hosts = texts.map((text) => text.replace(/^(?:[a-z]+:\/\/)?(?:\*?\.|@)?/, "").replace(/[:/].*/s, ""));
    this.#numbers = texts
      .filter((text) => /^[\d\s()+.-]+$/.test(text))
      .map((text) => digitsIn(text).replace(/^0+/, ""));
  }

  /** A host takes its subdomains with it. */
  hasHost(host: string): boolean {
    return this.#hosts.some((known) => host === known || host.endsWith(`.${known}`));
  }

  /** A number may differ in its spacing and its country code. A public host doesn't make its mailboxes public. */
  has(value: string): boolean {
    const text = value.toLowerCase().replace(/\s/g, "");
    if (this.#texts.has(text) || this.#texts.has(text.replace(/^[^@]*/, ""))) return true;
    if (/[a-z]/.test(text)) return false;
    const digits = digitsIn(text).replace(/^0+/, "");
    return this.#numbers.some(
      (known) =>
        known.length >= FEWEST_DIGITS &&
        Math.abs(known.length - digits.length) <= 3 &&
        (known.endsWith(digits) || digits.endsWith(known)),
    );
  }
}
