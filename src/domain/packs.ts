/** What stands before a built-in pack's name, where a file's path would otherwise be. */
export const BUILTIN = "builtin:";

/** A pack's `file` is no path in the repository. */
export const isPack = (file: string): boolean => file.startsWith(BUILTIN);
