// ncc's own `license` option leaves out the ES modules that webpack joins into one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The licence texts of the packages in webpack compilations. */
export function licencesOf(compilations) {
  const modules = compilations.flatMap((each) => [...each.modules]).flatMap((module) => module.modules ?? module);
  const folders = new Set(modules.flatMap(({ resource }) => resource?.match(PACKAGE_FOLDER) ?? []));
  return `${[...new Set([...folders].map(noticeOf))].sort().join("\n\n-----\n\n")}\n`;
}
