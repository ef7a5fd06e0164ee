import { htmlLibrary } from "../../domain/parts/html.js";
import type { InlineDecoder } from "./decoder.js";

export const htmlEntities: InlineDecoder = {
  pattern: /&(?:#\d{1,8};?|#x[\da-f]{1,8};?|[a-z][a-z\d]{1,31};)/gi,
  decode: (match) => htmlLibrary().decodeHTML(match),
};
