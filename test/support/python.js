// The tests on Python frameworks run in .venv, which .ci/run fills from test/requirements.txt.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./index.js";

const VENV = join(ROOT, ".venv");

export const PYTHON = join(VENV, "bin/python");

const isInstalled = (name) =>
  existsSync(PYTHON) &&
  readdirSync(join(VENV, "lib")).some((version) => existsSync(join(VENV, "lib", version, "site-packages", name)));

/** Skips the test, and says why, unless these Python packages can be imported. */
export function needsPython({ skip }, ...packages) {
  const missing = packages.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const reason = `skipped: .venv lacks the Python package ${missing.join(", ")}; .ci/run installs test/requirements.txt there`;
  console.warn(reason);
  skip(reason);
}
