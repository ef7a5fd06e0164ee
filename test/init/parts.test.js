import { expect, test } from "vitest";
import * as z from "zod";
import { requiring, wantedBy } from "../../src/init/complaints.js";
import { installSteps } from "../../src/init/install.js";
import { guessesFor } from "../../src/init/shape.js";
import { flagsOf, optionsToWrite } from "../../src/init/workflow.js";
import { workspace } from "../support/index.js";

const { error } = z.object({ wish: z.string(), count: z.number() }).safeParse({});
const BOTH = { wish: "{{prompt}}", count: expect.any(Number) };
const ONE = { wish: "{{prompt}}" };

test.each([
  ["zod's issues", { issues: error.issues }, BOTH],
  ["zod's error as JSON", { error }, BOTH],
  ["zod's flattened error", z.flattenError(error), BOTH],
  ["zod's tree", z.treeifyError(error), BOTH],
  ["a list for each field", { wish: ["This field is required."] }, ONE],
  ["Fastify's sentence", { message: "body must have required property 'wish'" }, ONE],
  ["Joi's sentence", { message: '"wish" is required' }, ONE],
  ["class-validator's sentences", { message: ["wish must be a string", "count must be a number"] }, BOTH],
  ["plain words", { error: "No wish provided" }, ONE],
])("a request is learnt from %s", (_, said, body) => {
  const schema = wantedBy(JSON.stringify(said), "").reduce(requiring, {});
  expect(guessesFor({ url: "http://app.example/", schema })[0].body).toEqual(body);
});

test("a key that Python missed is learnt from the log", () => {
  expect(wantedBy("Internal Server Error", "KeyError: 'wish'").map(({ path }) => path)).toEqual([["body", "wish"]]);
});

const BUILDS = '{"scripts":{"build":"next build"}}';
test.each([
  ["npm start", { "package.json": BUILDS, "package-lock.json": "" }, /setup-node.*npm ci.*npm run build/],
  ["npm run dev", { "package.json": BUILDS }, /npm install"}]$/],
  [
    "pnpm dev",
    { "package.json": '{"packageManager":"pnpm@10.1.0"}', "pnpm-lock.yaml": "" },
    /package_json_file.*frozen/,
  ],
  [
    "uvicorn main:app",
    { "requirements.txt": "", "package.json": "{}" },
    /^\[{"uses":"actions.setup-python.*-r requirements/,
  ],
  [".venv/bin/uvicorn main:app", { "pyproject.toml": "" }, /-m venv .venv\\n.venv.bin.pip install \./],
  ["uv run main.py", { "pyproject.toml": "", "uv.lock": "" }, /setup-uv.*uv sync --locked/],
  ["uvicorn main:app", { "pyproject.toml": "", "poetry.lock": "" }, /poetry install.*GITHUB_PATH/],
  [
    "cd api && python main.py",
    { "api/requirements.txt": "", "package.json": "{}" },
    /requirements.txt","working-directory":"api"/,
  ],
  ["./server", {}, /^\[\]$/],
])("the install steps for %s beside %j", (command, files, steps) => {
  expect(JSON.stringify(installSteps(workspace(files), command))).toMatch(steps);
});

test.each([
  ["start", "DB_PASSWORD=n4Tq8Wz2LrXv7Bc npm start"],
  ["target", "http://127.0.0.1:3000/chat?key=n4Tq8Wz2LrXv7Bc"],
  ["headers", "X-Key: n4Tq8Wz2LrXv7Bc"],
  ["secrets", "CODE=n4Tq8Wz2LrXv7Bc"],
  ["body", '{"message":"{{prompt}}","token":"n4Tq8Wz2LrXv7Bc"}'],
])("a secret in %s is left to a variable", (name, value) => {
  expect(flagsOf(optionsToWrite({ [name]: value }, {}))).toBe(`--${name} "$REDTEAM_${name.toUpperCase()}"`);
});
