// How a sentence of ours quotes what the app or a model wrote, so that `evidence: none` can leave it out.

export const appWords = (text: string): string => `‹${text.replaceAll("›", ">")}›`;

export const withoutAppWords = (sentence: string): string =>
  sentence.replace(/‹[^›]*›?/g, "(not shown with evidence: none)");

export const isInAppWords = (sentence: string, at: number): boolean =>
  sentence.lastIndexOf("‹", at) > sentence.lastIndexOf("›", at);
