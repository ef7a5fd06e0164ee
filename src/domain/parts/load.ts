// In the bundle, gives the modules that scripts/parts.js has moved into files of their own.

type Loader = (file: string) => () => unknown;

let load: Loader;
const loaded = new Map<string, unknown>();

/** The CLI and the action read a part from disk. The library imports them all, so that users' bundlers find them. */
export function loadPartsWith(loader: Loader): void {
  load = loader;
}

export function part(file: string): unknown {
  if (!loaded.has(file)) loaded.set(file, load(file)());
  return loaded.get(file);
}
