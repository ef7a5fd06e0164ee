import type { Firewall, FirewallOptions } from "./types.js";
/** Guards for an app's prompts, documents, replies and tool calls. Throws a `TypeError` that lists any bad options. */
export declare function createFirewall(options?: FirewallOptions): Firewall;
