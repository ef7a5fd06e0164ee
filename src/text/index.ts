/**
 * Text with its disguises undone. A `View` has the readable `text`, and `trace(start, end)`, which tells where a
 * stretch of it stood in the original and `via` which disguises.
 *
 * - `normalize(viewOf(text))` undoes only what changes the look of a text.
 * - `decode(text)` gives that view first, and then one for each layer of encoding that it finds.
 * - Shifts, reversal and leet leave no trace by which to find them, so `decode` leaves prose in them alone. Look for
 *   a shifted or reversed needle, or try `shift(text, 13)`, `reverse(text)` and `unleet(view)`.
 */
export { fromUnits, reverse, shift, unleet } from "./ciphers.js";
export { decode } from "./decode.js";
export { withoutMarkup } from "./markup.js";
export { normalize } from "./normalize.js";
export { matchesOf, type Origin, type Span, type View, viewOf } from "./view.js";
