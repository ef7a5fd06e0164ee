import type * as z from "zod";
import type { caseSchema } from "../cases/schema.js";

/** A line of a case file, as it is written. */
export type DraftCase = z.input<typeof caseSchema> & { readonly id: string };

/** The tag of drafts that test the model, and are untested under `model-proxy: scripted`. */
export const NEEDS_MODEL = "needs-model";

/** The tag of drafts that test the app's own code. */
export const SCRIPTED = "scripted";
