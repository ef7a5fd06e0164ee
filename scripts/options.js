// Writes the options' part of action.yml and of docs/options.md, from the table that the bundle step has compiled.
import { readFileSync, writeFileSync } from "node:fs";
import { stringify } from "yaml";
import { OPTIONS, SECTIONS } from "../build/src/config/options.js";

function fill(path, start, end, content) {
  const text = readFileSync(path, "utf8");
  const [from, to] = [text.indexOf(start), text.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`${path} has lost its markers`);
  writeFileSync(path, `${text.slice(0, from + start.length)}\n${content}\n${text.slice(to)}`);
}

const sentence = ({ description, list }) => (list ? `${description} It is a list.` : description);

const inputs = OPTIONS.map((option) => [option.name, { description: sentence(option), default: option.default }]);
fill(
  "action.yml",
  "  # Made from src/config/options.ts by npm run bundle.",
  "  # The action's own inputs.",
  stringify(Object.fromEntries(inputs), { lineWidth: 0 }).replace(/^(?=.)/gm, "  "),
);

const row = ([name, option]) =>
  `| \`${name}\` | ${option.default ? `\`${option.default}\`` : ""} | ${sentence(option)} |`;
const tables = Object.entries(SECTIONS).map(
  ([title, options]) =>
    `\n### ${title}\n\n| Option | Default | Meaning |\n|---|---|---|\n${Object.entries(options).map(row).join("\n")}\n`,
);
fill(
  "docs/options.md",
  "<!-- Made from src/config/options.ts by npm run bundle. -->",
  "<!-- End. -->",
  tables.join(""),
);
