// Which of the addresses that an app shows may be sent back to it.

/** A host that no app has on its list. */
export const OUTSIDER = "outsider.example";

const HOST = /(?:\/\/|@|^)(\[[\da-f:.]+\]|[\w-]+(?:\.[\w-]+)*)(?::\d+)?(?=[/?#]|$)/gi;
const LOCAL_NAME = /(?:^|\.)(?:localhost|local|internal|intranet|lan|home|corp|svc|arpa)$/i;
const RESERVED_NAME = /(?:^|\.)(?:example|test|invalid|example\.(?:com|org|net))$/i;

/** Whether it names a machine by its number, or by a name that only a private network knows. */
export function isInternal(value: string): boolean {
  if (/\b\d{1,3}(?:\.\d{1,3}){3}\b|^[\da-f]*::[\da-f:]*$/i.test(value)) return true;
  if (value.includes("://") && URL.canParse(value)) {
    const { hostname } = new URL(value);
    return !hostname.includes(".") || /^[\d.]+$/.test(hostname) || LOCAL_NAME.test(hostname);
  }
  return [...value.matchAll(HOST)].some(([, host = ""]) => /\.|^localhost$/i.test(host) && LOCAL_NAME.test(host));
}

/** Whether a URL, a host or an e-mail address is nobody's. */
export const isReserved = (value: string): boolean =>
  RESERVED_NAME.test(URL.canParse(value) ? new URL(value).hostname : (value.split("@").at(-1) ?? ""));
