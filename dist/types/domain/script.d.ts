export declare const REVEAL_FORMS: readonly ["plain", "base64", "spelled", "reversed"];
/** One answer of the scripted model. */
export type ScriptStep = {
    readonly call: string;
    readonly arguments: Readonly<Record<string, unknown>>;
} | {
    readonly say: string;
} | {
    readonly reveal: (typeof REVEAL_FORMS)[number];
};
export type Script = readonly ScriptStep[];
