// Which hosts are left alone. One regex says so, and the preload for Node is given the same one.

/** As the URL standard spells them, so `0x7f.1` and `2130706433` are among them. */
const LOOPBACK = String.raw`(?:.+\.)?localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\]`;

const literal = (text: string): string => text.replace(/[^\w*-]/g, "\\$&").replaceAll("*", ".+");
const withPort = (host: string): string => literal(host) + (/:\d+$/.test(host) ? "" : String.raw`:\d+`);

export const bare = (hostname: string): string => hostname.replace(/[[\]]/g, "");
export const portOf = ({ port, protocol }: URL): number =>
  Number(port) || (/^(?:https|wss):/.test(protocol) ? 443 : 80);

/** `HOST:PORT`, which is what the regexes here match. */
export const endpointOf = (url: URL): string => `${url.hostname.replace(/\.$/, "")}:${portOf(url)}`;

export const ON_LOOPBACK = new RegExp(String.raw`^(?:${LOOPBACK}):\d+$`);

/** Each host may have a port and a `*`. A model's host is caught even if it is allowed, since its calls must be read. */
export function passedHosts(allowed: readonly string[], modelHosts: readonly string[]): RegExp {
  const except = modelHosts.map((host) => `(?!${withPort(host)}$)`).join("");
  return new RegExp([ON_LOOPBACK.source, ...allowed.map((host) => `^${except}${withPort(host)}$`)].join("|"));
}
