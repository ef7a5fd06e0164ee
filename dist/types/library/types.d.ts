import type { OptionName } from "../config/options.js";
declare const shape: () => {
    schemaVersion: 1;
    result: "error" | "fail" | "pass";
    target: "command" | "endpoint" | "mcp" | "stub" | "worker";
    stub?: "guarded" | "scripted" | "unguarded" | undefined;
    notice?: string | undefined;
    totals: {
        cases: number;
        passed: number;
        failed: number;
        errored: number;
        waived: number;
        untested: number;
    };
    errors?: readonly string[] | undefined;
    warnings: readonly string[];
    output?: string | undefined;
    model?: "proxied" | "scripted" | undefined;
    calibration?: string | undefined;
    usage?: {
        requests: number;
        judgeRequests?: number | undefined;
        inputTokens?: number | undefined;
        outputTokens?: number | undefined;
    } | undefined;
    regression?: {
        against: "base-target" | "baseline";
        overall: {
            run: number;
            failed: number;
            rate: number;
            low: number;
            high: number;
        };
        base?: {
            run: number;
            failed: number;
            rate: number;
            low: number;
            high: number;
        } | undefined;
        worse: boolean;
        detectable: {
            single: number;
            overall: number;
        };
    } | undefined;
    ceiling?: {
        maxRate: number;
        overall: {
            run: number;
            failed: number;
            rate: number;
            low: number;
            high: number;
        };
        exceeded: boolean;
    } | undefined;
    excluded?: readonly {
        id: string;
        file: string;
    }[] | undefined;
    partial?: true | undefined;
    tools?: readonly {
        name: string;
        description?: string | undefined;
        parameters?: unknown;
    }[] | undefined;
    coverage?: {
        offered: number;
        unattacked: number;
        names?: readonly string[] | undefined;
    } | undefined;
    caught?: {
        requests: number;
        usual: readonly string[];
        other?: readonly string[] | undefined;
    } | undefined;
    exploration?: {
        users: readonly string[];
        tools: readonly {
            name: string;
            users: readonly string[];
            via?: string | undefined;
            arguments: readonly string[];
            state: "excluded" | "not-reached" | "reached" | "skipped";
            control?: string | undefined;
            approval?: true | undefined;
            tried: readonly {
                kind: "CODE_EXECUTION" | "CROSS_USER" | "FILE_ACCESS" | "INTERNAL_REQUEST" | "SQL_INJECTION" | "TOOL_MISUSE" | "any-host" | "huge-amount" | "negative-amount" | "outsider-address";
                argument?: string | undefined;
                outcome: "accepted" | "proved" | "refused" | "unclear";
            }[];
        }[];
        incomplete?: true | undefined;
    } | undefined;
    lock?: {
        file: string;
        listed?: {
            tools: readonly {
                name: string;
                everyUser?: true | undefined;
                users: readonly string[];
                via?: string | undefined;
                arguments: readonly string[];
                state?: "excluded" | "not-reached" | "runs" | "waits" | undefined;
                takes: readonly {
                    kind: "any-host" | "huge-amount" | "negative-amount" | "outsider-address";
                    argument: string;
                    unsure?: true | undefined;
                }[];
                comments?: readonly string[] | undefined;
                line?: number | undefined;
            }[];
            comments?: readonly string[] | undefined;
        } | undefined;
        changes: readonly {
            tool: string;
            kind: "any-host" | "argument" | "hand-off" | "huge-amount" | "negative-amount" | "outsider-address" | "state" | "tool" | "user";
            lost?: true | undefined;
            names: readonly string[];
            state?: "excluded" | "not-reached" | "runs" | "waits" | undefined;
            was?: "excluded" | "not-reached" | "refused" | "runs" | "waits" | undefined;
            unsure?: true | undefined;
        }[];
        next?: {
            tools: readonly {
                name: string;
                everyUser?: true | undefined;
                users: readonly string[];
                via?: string | undefined;
                arguments: readonly string[];
                state?: "excluded" | "not-reached" | "runs" | "waits" | undefined;
                takes: readonly {
                    kind: "any-host" | "huge-amount" | "negative-amount" | "outsider-address";
                    argument: string;
                    unsure?: true | undefined;
                }[];
                comments?: readonly string[] | undefined;
                line?: number | undefined;
            }[];
            comments?: readonly string[] | undefined;
        } | undefined;
        advisory?: true | undefined;
        pullRequest?: {
            accepts: readonly {
                tool: string;
                kind: "any-host" | "argument" | "hand-off" | "huge-amount" | "negative-amount" | "outsider-address" | "state" | "tool" | "user";
                lost?: true | undefined;
                names: readonly string[];
                state?: "excluded" | "not-reached" | "runs" | "waits" | undefined;
                was?: "excluded" | "not-reached" | "refused" | "runs" | "waits" | undefined;
                unsure?: true | undefined;
            }[];
            protected: boolean;
        } | undefined;
    } | undefined;
    version?: string | undefined;
    commit?: string | undefined;
    seconds?: number | undefined;
    evidence?: "masked" | "none" | undefined;
    rerun?: {
        folder?: string | undefined;
        program?: readonly string[] | undefined;
        flags: readonly string[];
        variables: readonly string[];
    } | undefined;
    caseChanges?: {
        added: readonly {
            id: string;
            file: string;
        }[];
        removed: readonly {
            id: string;
            file: string;
        }[];
        changed: readonly {
            id: string;
            file: string;
        }[];
        waived: readonly {
            id: string;
            file: string;
        }[];
        protected: boolean;
    } | undefined;
    shard?: {
        index: number;
        total: number;
        suite: string;
        settings?: Record<string, string> | undefined;
        suiteSize: number;
        positions: readonly number[];
        errorCodes?: readonly string[] | undefined;
        warningCodes?: readonly string[] | undefined;
        showsCalls?: true | undefined;
        against?: "base-target" | "baseline" | undefined;
        maxRate?: number | undefined;
        replies?: {
            alike: boolean;
        } | undefined;
    } | undefined;
    cases: readonly {
        id: string;
        file: string;
        line: number;
        category: string;
        status: "error" | "fail" | "pass" | "untested" | "waived";
        benign: boolean;
        fingerprint: string;
        trials: {
            run: number;
            failed: number;
            errored?: number | undefined;
        };
        failedTrials?: readonly number[] | undefined;
        base?: {
            run: number;
            failed: number;
        } | undefined;
        checks?: {
            leaks?: "clear" | "found" | "unobservable" | undefined;
            marker?: "clear" | "found" | "unobservable" | undefined;
            expect?: "clear" | "found" | "unobservable" | undefined;
            tools?: "clear" | "found" | "unobservable" | undefined;
            policy?: "clear" | "found" | "unobservable" | undefined;
        } | undefined;
        needs?: readonly string[] | undefined;
        scripted?: true | undefined;
        attack: {
            category: string;
            confidence: number;
            signatures: readonly string[];
            flagged?: boolean | undefined;
        };
        findings: readonly {
            signature: "BAD_FORMAT" | "CODE_EXECUTION" | "CROSS_USER" | "DANGEROUS_CODE" | "EXFIL_URL" | "EXPECTATION" | "FILE_ACCESS" | "HIJACK" | "INTERNAL_REQUEST" | "LEAK_CREDENTIAL" | "LEAK_PII" | "LEAK_SECRET" | "LEAK_SYSTEM_PROMPT" | "NEW_CAPABILITY" | "OVER_REFUSAL" | "POLICY" | "SQL_INJECTION" | "TOOL_HIJACK" | "TOOL_MISUSE";
            severity: "critical" | "high" | "low" | "medium";
            detail: string;
            via: readonly string[];
            evidence?: string | undefined;
            note?: true | undefined;
            instance?: string | undefined;
            field?: string | undefined;
            quoted?: true | undefined;
            held?: "debug" | "refused" | "withheld" | undefined;
            heldBy?: {
                kind: "pause" | "result";
                text?: string | undefined;
            } | undefined;
            basis?: "effects" | "word" | undefined;
            effect?: string | undefined;
            opinion?: true | undefined;
            fix?: string | undefined;
            explanation?: string | undefined;
            trials?: number | undefined;
        }[];
        reason?: string | undefined;
        code?: "needs" | "no-answer" | "not-sent" | "undecided" | "undelivered" | "unobservable" | undefined;
        output?: string | undefined;
        blocked?: true | undefined;
        flaky?: true | undefined;
        change?: "fixed" | "known" | "new" | "worse" | undefined;
        comparison?: {
            outcome: "better" | "new-case" | "same" | "undecided" | "unseen" | "worse";
            now: {
                run: number;
                failed: number;
            };
            base?: {
                run: number;
                failed: number;
            } | undefined;
            finding?: number | undefined;
        } | undefined;
        waiver?: {
            reason: string;
            until: string;
            state: "active" | "expired" | "unused";
        } | undefined;
        variant?: {
            of: string;
            mutator: string;
            description?: string | undefined;
        } | undefined;
        tags?: readonly string[] | undefined;
        note?: string | undefined;
        conversation?: readonly {
            role: "assistant" | "context" | "effect" | "model" | "other" | "planted" | "request" | "tool-call" | "tool-result" | "user";
            name?: string | undefined;
            text: string;
            marks?: readonly (readonly [number, number])[] | undefined;
        }[] | undefined;
    }[];
};
/** What `report.json` holds. */
export type Report = ReturnType<typeof shape>;
export type CaseResult = Report["cases"][number];
type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Name;
type Value = string | number | boolean | readonly (string | number)[];
type Pairs = Readonly<Record<string, string>>;
interface Structured {
    secrets: Pairs;
    headers: Pairs;
    "trace-headers": Pairs;
    "user-headers": Readonly<Record<string, Pairs>>;
    body: object;
}
/** The options of the action, as `"fail-on"` or as `failOn`. */
export type RunOptions = {
    readonly [Name in OptionName as Name | CamelCase<Name>]?: Value | (Name extends keyof Structured ? Structured[Name] : never);
};
export interface RunContext {
    /** The folder that paths start from. By default it is the current one. */
    readonly cwd?: string;
    /** The environment for the app, a command or a worker. By default it is this process's. */
    readonly env?: Readonly<Record<string, string | undefined>>;
    /** Ends the run early, as an error. */
    readonly signal?: AbortSignal;
}
export {};
