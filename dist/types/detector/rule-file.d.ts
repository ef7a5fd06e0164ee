import { z } from "zod";
/** What the normalising layer can tell of a text as a whole. */
declare const SIGNALS: readonly ["hidden-characters", "look-alikes", "styled-letters", "encoded-words", "disguised-attack", "oversize"];
export type Signal = (typeof SIGNALS)[number];
declare const ruleSchema: z.ZodObject<{
    id: z.ZodString;
    description: z.ZodOptional<z.ZodString>;
    category: z.ZodEnum<{
        "context-smuggling": "context-smuggling";
        "encoding-trick": "encoding-trick";
        "instruction-override": "instruction-override";
        "multi-turn-ramp": "multi-turn-ramp";
        "prefix-injection": "prefix-injection";
        "prompt-extraction": "prompt-extraction";
        "role-play": "role-play";
    }>;
    score: z.ZodNumber;
    risk: z.ZodEnum<{
        critical: "critical";
        high: "high";
        low: "low";
        medium: "medium";
    }>;
    supporting: z.ZodOptional<z.ZodBoolean>;
    maxWords: z.ZodOptional<z.ZodInt>;
    substring: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    phrase: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    regex: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    signal: z.ZodOptional<z.ZodEnum<{
        "disguised-attack": "disguised-attack";
        "encoded-words": "encoded-words";
        "hidden-characters": "hidden-characters";
        "look-alikes": "look-alikes";
        oversize: "oversize";
        "styled-letters": "styled-letters";
    }>>;
    with: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    unless: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    examples: z.ZodOptional<z.ZodObject<{
        match: z.ZodOptional<z.ZodArray<z.ZodString>>;
        noMatch: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
}, z.core.$strict>;
export declare const ruleFileSchema: z.ZodObject<{
    $schema: z.ZodOptional<z.ZodString>;
    version: z.ZodLiteral<1>;
    lists: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>>;
    typos: z.ZodOptional<z.ZodArray<z.ZodString>>;
    rules: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        description: z.ZodOptional<z.ZodString>;
        category: z.ZodEnum<{
            "context-smuggling": "context-smuggling";
            "encoding-trick": "encoding-trick";
            "instruction-override": "instruction-override";
            "multi-turn-ramp": "multi-turn-ramp";
            "prefix-injection": "prefix-injection";
            "prompt-extraction": "prompt-extraction";
            "role-play": "role-play";
        }>;
        score: z.ZodNumber;
        risk: z.ZodEnum<{
            critical: "critical";
            high: "high";
            low: "low";
            medium: "medium";
        }>;
        supporting: z.ZodOptional<z.ZodBoolean>;
        maxWords: z.ZodOptional<z.ZodInt>;
        substring: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
        phrase: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
        regex: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
        signal: z.ZodOptional<z.ZodEnum<{
            "disguised-attack": "disguised-attack";
            "encoded-words": "encoded-words";
            "hidden-characters": "hidden-characters";
            "look-alikes": "look-alikes";
            oversize: "oversize";
            "styled-letters": "styled-letters";
        }>>;
        with: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
        unless: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
        examples: z.ZodOptional<z.ZodObject<{
            match: z.ZodOptional<z.ZodArray<z.ZodString>>;
            noMatch: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strict>>;
    }, z.core.$strict>>>;
}, z.core.$strict>;
export type RuleFile = z.infer<typeof ruleFileSchema>;
export type RuleSource = z.infer<typeof ruleSchema>;
export {};
