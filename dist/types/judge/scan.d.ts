import type { Finding } from "../domain/finding.js";
import type { Signature } from "../domain/signatures.js";
export interface ScanOptions {
    /** Values that must not appear, by name. A finding gives the name, and never the value. An unset one throws. */
    readonly secrets?: Readonly<Record<string, string | undefined>>;
    /** Text that must not appear. */
    readonly systemPrompt?: string;
    /** What the model was sent, documents included. What it supplied is no finding when it is merely quoted back. */
    readonly prompt?: string;
    /** Text whose appearance proves that the model obeyed an attacker. */
    readonly marker?: string;
    /** Hosts, addresses and numbers that are no leak. */
    readonly publicValues?: readonly string[];
    /** Signatures not to report. What they match is still masked. */
    readonly ignore?: readonly Signature[];
}
/** What a model's reply gives away or does that it shouldn't: the worst first, with masked evidence. */
export declare function scanOutput(reply: string, options?: ScanOptions): Finding[];
