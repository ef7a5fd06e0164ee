import type { Span } from "./hits.js";

/** A word of a term. Most are never met, so the words that follow it are sorted into nodes only when it is. */
export class TrieNode {
  /** The lists that hold the term which ends here. */
  readonly lists: number[] = [];
  /** Where the text that is being read holds that term. */
  spans: Span[] | undefined;
  #unsorted: { readonly rest: string; readonly list: number }[] | undefined;
  #children: Map<string, TrieNode> | undefined;

  /** Adds the rest of a term: words with one space between them. */
  add(rest: string, list: number): void {
    this.#unsorted ??= [];
    this.#unsorted.push({ rest, list });
  }

  get isLeaf(): boolean {
    return this.#unsorted === undefined && this.#children === undefined;
  }

  child(word: string): TrieNode | undefined {
    if (this.#unsorted) this.#sort();
    return this.#children?.get(word);
  }

  #sort(): void {
    this.#children ??= new Map();
    for (const { rest, list } of this.#unsorted ?? []) {
      const space = rest.indexOf(" ");
      const word = space < 0 ? rest : rest.slice(0, space);
      let child = this.#children.get(word);
      if (!child) {
        child = new TrieNode();
        this.#children.set(word, child);
      }
      if (space < 0) child.lists.push(list);
      else child.add(rest.slice(space + 1), list);
    }
    this.#unsorted = undefined;
  }
}
