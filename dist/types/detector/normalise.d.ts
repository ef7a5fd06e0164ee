/** One way to read a prompt, in lower case, and the disguises that were undone to get it. */
export interface View {
    readonly text: string;
    readonly via: readonly string[];
}
/** The first layer: the prompt as it reads, and then each other reading that a disguise may hide. */
export declare function normalise(prompt: string): [View, ...View[]];
