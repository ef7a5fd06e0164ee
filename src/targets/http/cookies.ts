import type { CookieJar } from "tough-cookie";

/** Set by load balancers, CDNs, analytics and CSRF guards, whether or not the app keeps a conversation. */
const INFRASTRUCTURE =
  /^(?:AWS(?:ALB|ELB)|_{0,2}cf|ARRAffinity|ApplicationGatewayAffinity|ASLBSA|GCLB|GAESA|BIGipServer|INGRESSCOOKIE|SERVERID|route$|NSC_|(?:visid_)?incap|nlbi_|ak_bmsc|bm_|_abck|acw_tc|_vercel|_ga|_gid|NEXT_LOCALE)|[cx]srf|affinity|sticky/i;

/** One trial's cookies. */
export interface Cookies {
  /** Whether the app itself has set one, and so may keep the conversation under it. */
  holdsSession(): boolean;
  /** The Cookie header: the configured one, with the server's cookies added or in place of their namesakes. */
  header(url: URL, configured: string | undefined): Promise<string | undefined>;
  store(url: URL, setCookies: readonly string[]): void;
}

const nameOf = (cookie: string): string => cookie.split("=", 1).join("").trim();

export function createCookies(): Cookies {
  // Most trials have one turn, so a cookie is not parsed until it has to be sent back.
  const unread: (readonly [url: URL, setCookie: string])[] = [];
  let jar: CookieJar | undefined;
  let session = false;
  return {
    holdsSession: () => session,
    store(url, setCookies) {
      for (const setCookie of setCookies) {
        unread.push([url, setCookie]);
        session ||= !INFRASTRUCTURE.test(nameOf(setCookie));
      }
    },
    async header(url, configured) {
      if (!jar && unread.length === 0) return configured;
      jar ??= new (await import("tough-cookie")).CookieJar();
      for (const [from, setCookie] of unread.splice(0)) jar.setCookieSync(setCookie, from.href, { ignoreError: true });
      const issued = jar.getCookiesSync(url.href).map((cookie) => cookie.cookieString());
      const names = new Set(issued.map(nameOf));
      const kept = configured?.split(/;\s*/).filter((cookie) => !names.has(nameOf(cookie))) ?? [];
      return [...kept, ...issued].join("; ") || undefined;
    },
  };
}
