import type { Command, Flag } from "./command.js";

/** Two columns, indented. */
export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export const overview = (commands: Readonly<Record<string, { summary: string }>>): string =>
  `Tests an LLM app against prompt injection, and fails when something leaks.

Usage: redteam COMMAND [FLAGS]

${columns(Object.entries(commands).map(([name, { summary }]) => [name, summary]))}

Try it:  redteam run --cases builtin:core --target stub:unguarded
More:    redteam COMMAND --help, redteam --version

Exit codes: 0 pass, 1 fail, 2 bad options or case file, 3 error`;

function flagRow({ name, description, kind, default: fallback }: Flag): [string, string] {
  const remarks = [kind === "list" && "repeatable", kind !== "switch" && fallback && `default: ${fallback}`];
  const remark = remarks.filter(Boolean).join("; ");
  return [`--${name}`, remark ? `${description} (${remark})` : description];
}

export function commandHelp(name: string, summary: string, { args, flags, footer }: Command): string {
  const usage = ["Usage: redteam", name, flags.length > 0 && "[FLAGS]", args].filter(Boolean).join(" ");
  return [`${summary}.`, usage, columns(flags.filter(({ unlisted }) => !unlisted).map(flagRow)), footer]
    .filter(Boolean)
    .join("\n\n");
}
