/** Aborted by Ctrl-C or a SIGTERM, so that what was started can be stopped. A second one ends the process at once. */
export function interruptSignal(): AbortSignal {
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupt.abort());
  return interrupt.signal;
}
