/** A run of tokens, from `start` up to but without `end`. */
export interface Span {
    readonly start: number;
    readonly end: number;
}
/** Where a text holds the terms of each list. Few lists are ever asked for, so they are put in order only then. */
export declare class Hits {
    #private;
    /** The numbers of the lists that have a hit. */
    readonly lists: number[];
    constructor(listCount: number);
    add(list: number, spans: readonly Span[]): void;
    hasAny(lists: readonly number[]): boolean;
    /** The hits of all these lists, in order. */
    spansOf(lists: readonly number[]): readonly Span[];
}
