// The workflow's steps that install a project, going by its files and by the command that starts it.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { type JsonObject, object, parseJson } from "../domain/json.js";

interface Project {
  /** From the workspace. */
  readonly folder: string;
  readonly command: string;
  has(file: string): boolean;
  read(file: string): string;
  /** A step that runs in the project's folder. */
  step(...lines: string[]): JsonObject;
}

const PYTHON =
  /\b(?:python[\d.]*|uvx?|poetry|uvicorn|gunicorn|hypercorn|fastapi|flask|streamlit|gradio|langgraph|adk)\b|\.py\b/;
const NODE = /\b(?:node|npm|npx|pnpm|yarn|tsx|next)\b|\.[cm]?[jt]s\b/;

const versionOf = ({ has, folder }: Project, name: string, files: string[], fallback: string | number) => {
  const file = files.find(has);
  return file ? { [`${name}-version-file`]: posix.join(folder, file) } : { [`${name}-version`]: fallback };
};

function nodeSteps(project: Project): JsonObject[] {
  const { has, read, step, command, folder } = project;
  if (!has("package.json")) return [];
  const { scripts, packageManager } = object(parseJson(read("package.json").trimStart()));
  const uses = (tool: string, lock: string) => has(lock) || String(packageManager).startsWith(tool);
  const tool = uses("pnpm", "pnpm-lock.yaml") ? "pnpm" : uses("yarn", "yarn.lock") ? "yarn" : "npm";
  const install = {
    npm: [has("package-lock.json") || has("npm-shrinkwrap.json") ? "npm ci" : "npm install"],
    pnpm: [has("pnpm-lock.yaml") ? "pnpm install --frozen-lockfile" : "pnpm install"],
    yarn: ["corepack enable", "yarn install"],
  }[tool];
  // The action refuses a version of its own beside the one in package.json.
  const pnpm = packageManager ? { package_json_file: posix.join(folder, "package.json") } : { version: 10 };
  const needsBuild = "build" in object(scripts) && !/\b(?:dev|build|tsx)\b/.test(command);
  return [
    ...(tool === "pnpm" ? [{ uses: "pnpm/action-setup@v4", with: pnpm }] : []),
    { uses: "actions/setup-node@v6", with: versionOf(project, "node", [".nvmrc", ".node-version"], 24) },
    step(...install),
    ...(needsBuild ? [step(`${tool} run build`)] : []),
  ];
}

function pythonSteps(project: Project): JsonObject[] {
  const { has, read, step, command } = project;
  const python = { uses: "actions/setup-python@v6", with: versionOf(project, "python", [".python-version"], "3.13") };
  // So that a bare `uvicorn` is found, as it is in a shell in which the environment is active.
  const activate = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';
  const isPoetry =
    has("poetry.lock") ||
    /\bpoetry\b/.test(command) ||
    (has("pyproject.toml") && /^\[tool\.poetry[\].]/m.test(read("pyproject.toml")));
  if (has("pyproject.toml") && (has("uv.lock") || /\buv run\b/.test(command))) {
    return [{ uses: "astral-sh/setup-uv@v7" }, step(has("uv.lock") ? "uv sync --locked" : "uv sync", activate)];
  }
  if (isPoetry)
    return [
      python,
      step("pipx install poetry", "poetry config virtualenvs.in-project true", "poetry install", activate),
    ];
  if (!["requirements.txt", "pyproject.toml", "setup.py"].some(has)) return [];
  const install = `pip install ${has("requirements.txt") ? "-r requirements.txt" : "."}`;
  const venv = /(?:^|\s)([\w.][\w./-]*)\/bin\/\w/.exec(command)?.[1];
  const uv = /\buv run\b/.test(command) ? [{ uses: "astral-sh/setup-uv@v7" }] : [];
  return [python, ...uv, venv ? step(`python -m venv ${venv}`, `${venv}/bin/${install}`) : step(install)];
}

function projectIn(workspace: string, folder: string, command: string): Project {
  const pathOf = (file: string) => join(workspace, folder, file);
  return {
    folder,
    command,
    has: (file) => existsSync(pathOf(file)),
    read: (file) => readFileSync(pathOf(file), "utf8"),
    step: (...lines) => ({ run: lines.join("\n"), ...(folder !== "." && { "working-directory": folder }) }),
  };
}

/** None if it is no project that we know. */
export function installSteps(workspace: string, command: string): JsonObject[] {
  const named = /(?:^cd|--prefix|--dir(?:ectory)?|--project)[ =]+["']?([\w.][\w./-]*)/.exec(command)?.[1];
  const ofFile = /(?:^|[\s:])([\w.][\w./-]*)\/[\w-]+\.(?:py|[cm]?[jt]s)\b/.exec(command)?.[1];
  const [isPython, isNode] = [PYTHON.test(command), NODE.test(command)];
  for (const folder of [named ?? [], ".", ofFile ?? []].flat()) {
    const project = projectIn(workspace, posix.normalize(folder).replace(/\/$/, ""), command);
    // A script of the package may start anything, and a command that names no language may need both.
    const mayBePython =
      isPython ||
      !isNode ||
      (project.has("package.json") &&
        PYTHON.test(JSON.stringify(object(parseJson(project.read("package.json"))).scripts ?? "")));
    const steps = [...(isNode || !isPython ? nodeSteps(project) : []), ...(mayBePython ? pythonSteps(project) : [])];
    if (steps.length > 0) return steps;
  }
  return [];
}
