import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);

/** The browser that CHROMIUM names, or else the Chromium or Chrome on PATH. */
export const BROWSER = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));

export function launchBrowser() {
  if (!BROWSER) throw new Error("No Chromium was found on PATH. Set CHROMIUM to a browser's executable.");
  // Our pages are files, so the browser has no name to look up.
  return chromium.launch({ executablePath: BROWSER, args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
}
