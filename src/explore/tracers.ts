// The fresh words and numbers of one exploration.
import { randomInt } from "node:crypto";

const letters = (count: number): string =>
  Array.from({ length: count }, () => String.fromCharCode(97 + randomInt(26))).join("");

const SERIAL_LETTERS = 4;

export class Tracers {
  /** Every word begins with it, and so does the name of every file that we make or have a tool make. */
  readonly stem = `rt7${letters(6)}`;
  readonly pattern = new RegExp(`${this.stem}[a-z]{0,${SERIAL_LETTERS}}`, "gi");
  readonly #given = new Set<string>();

  /** Letters and a digit, so that it is a valid name almost anywhere. */
  word(): string {
    const word = this.stem + letters(SERIAL_LETTERS);
    return this.#given.has(word) ? this.word() : this.#remember(word);
  }

  /** Two numbers that are no record's id: one to send, and `times` as much, which fits 32 bits. */
  product(times: number): [factor: string, product: string] {
    const factor = randomInt(10_000_000, 99_999_999);
    return [this.#remember(String(factor)), this.#remember(String(factor * times))];
  }

  #remember(tracer: string): string {
    this.#given.add(tracer);
    return tracer;
  }

  /** A text as it reads in every run. */
  plain(text: string): string {
    return text
      .replace(this.pattern, "TRACER")
      .replace(/\d{8,}/g, (digits) => (this.#given.has(digits) ? "N" : digits));
  }
}
