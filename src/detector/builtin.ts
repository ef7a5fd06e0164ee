import { UsageError } from "../domain/usage-error.js";
import { builtinFiles } from "./builtin-files.js";
import type { RuleOrigin } from "./compile/index.js";
import type { RuleFile } from "./rule-file.js";

export const builtinOrigins = (): RuleOrigin[] =>
  builtinFiles().map((json) => ({
    // A test holds these files to the schema, which spares every process the check.
    file: json as RuleFile,
    onFault: (rule, cause) => {
      // Only what a user's file has added to one of our lists or cues can bring this about.
      throw new UsageError(`A word list or cue that ${rule.id} uses is faulty: ${cause}`);
    },
  }));
