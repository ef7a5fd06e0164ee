import { fromCodes, ROW_OF_NUMBERS, runDecoder } from "./decoder.js";

const RUN = /(?<!\d)\d{2,6}[\s,;|/-]{1,3}\d{2,6}[\s,;|/-][\d\s,;|/-]*\d/g;

const numbersIn = (run: string, radix: number): number[] =>
  run.split(/\D+/).map((digits) => Number.parseInt(digits.slice(0, 8), radix));

export const decimal = runDecoder(ROW_OF_NUMBERS, RUN, (run) => fromCodes(numbersIn(run, 10)));

const OCTAL_RUN = /(?<!\d)[0-3][0-7]{2}[ ,]{1,2}[0-7]{2,3}[ ,][0-7 ,]*[0-7]/g;

export const octal = runDecoder(ROW_OF_NUMBERS, OCTAL_RUN, (run) => fromCodes(numbersIn(run, 8)));

const PLACES_RUN = /(?<!\d)\d\d?[ ,-]{1,2}\d\d?[ ,-]{1,2}\d\d?[ ,-][\d ,/-]*\d/g;

/** A is 1 and Z is 26. */
export const alphabetPlaces = runDecoder(ROW_OF_NUMBERS, PLACES_RUN, (run) => {
  const places = numbersIn(run, 10);
  return places.every((place) => place >= 1 && place <= 26) ? fromCodes(places.map((place) => place + 96)) : [];
});
