// How likely a stretch is to stand in a text by chance, by its length in units. README.md has the method.

/** Anything shorter is in every text: it counts only as a whole secret, or beside other parts. */
export const SHORTEST_PIECE = 4;
/** Anything shorter is often a part of another word or number. */
export const SELDOM_IN_A_WORD = 6;
/** A piece this long is no accident, unless it could be made of ordinary words. */
export const UNMISTAKABLE = 8;
/** One this long is none even then. */
export const BEYOND_CHANCE = 12;
/** Anything longer is no word of a dictionary. */
export const LONGEST_WORD = 16;
/** So many common words in one order are a quotation. */
export const TELLING_PHRASE = 20;
/** This share of a secret gives nothing away yet, but is too much to show. */
export const WORTH_HIDING = 0.4;
