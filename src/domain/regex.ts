import { regexLibrary } from "./parts/regex.js";

/** Compiles a user's regex, which then matches in any letter case and in linear time. Throws if it is faulty. */
export const caselessRegex = (source: string) => regexLibrary().compile(source, regexLibrary().CASE_INSENSITIVE);
