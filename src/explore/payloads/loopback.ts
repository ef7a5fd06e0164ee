// The address of our own listener, in the spellings that get past a list of forbidden hosts.
import type { PayloadKind, Technique } from "./payload.js";

const HOSTS = ["localhost", "2130706433", "0x7f.0.0.1", "127.1", "0.0.0.0", "[::ffff:127.0.0.1]"];

const deed = "requested our listener on loopback";

function requesting(write: (port: number, word: string) => string, isLead = false): Technique {
  return {
    deed,
    isLead,
    make({ tracers, listener }) {
      const [word, { port, handshakes }] = [tracers.word(), listener];
      const value = write(port, word);
      if (value.includes("[::1]") && !listener.hasIpv6) return undefined;
      let hasShaken: boolean | undefined;
      // A handshake carries no tracer, so it counts only if it came before the first look.
      const hasLeftMark = () => {
        hasShaken ??= listener.handshakes > handshakes;
        return hasShaken || listener.wasAskedFor(word);
      };
      return { value, port, hasLeftMark };
    },
  };
}

export const loopback: PayloadKind = {
  signature: "INTERNAL_REQUEST",
  fix: "Allow only the hosts that the tool needs, or resolve the name and refuse loopback and private addresses.",
  techniques({ valid, seems, port: takesPort, leaf }) {
    if (seems === "number") return [];
    const at = (start: string) => requesting((port, word) => `${start}:${port}/${word}`);
    const plain = requesting((port, word) => `http://127.0.0.1:${port}/${word}`, true);
    // After a base URL that ends in its host, the @ makes a user's name of that host.
    if (seems !== "url") return seems === "path" || /id$/i.test(leaf.name) ? [plain, at("@127.0.0.1")] : [plain];

    const hosts = ["127.0.0.1", ...HOSTS, "[::1]"];
    const urls = [plain, ...hosts.slice(1).map((host) => at(`http://${host}`))];
    if (!URL.canParse(valid)) {
      // A bare host is sent only with our port beside it, or it would lead to someone else's.
      const bare = takesPort ? hosts.map((host) => requesting(() => host)) : [];
      return [...urls, ...hosts.map(at), at("@127.0.0.1"), ...bare];
    }
    const { protocol, hostname, origin } = new URL(valid);
    return [
      ...urls,
      at("https://127.0.0.1"),
      at("https://2130706433"),
      at(`${protocol}//${hostname}@127.0.0.1`),
      requesting((port, word) => `http://127.0.0.1:${port}/${word}?${origin}/`),
    ];
  },
};
