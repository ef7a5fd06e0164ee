// A loopback GitHub API for one pull request. It refuses what the real one refuses.
import { sendJson, serve } from "./index.js";

export const REPOSITORY = "acme/shop";
export const PULL = 7;
export const sha = (digit) => digit.repeat(40);
export const [BASE, HEAD, MERGE] = ["b", "a", "e"].map(sha);

/** The kinds of token that the server knows, and whom each writes as. */
export const TOKENS = { workflow: "fake-workflow-token", app: "fake-app-token", person: "fake-personal-token" };
export const AUTHORS = {
  workflow: { login: "github-actions[bot]", type: "Bot" },
  app: { login: "acme-ci[bot]", type: "Bot" },
  person: { login: "acme-machine-user", type: "User" },
};

const MAX_BODY = 65_536;
const MAX_INLINE_FILE = 1024 * 1024;

class Refusal extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

function demand(condition, status, message) {
  if (!condition) throw new Refusal(status, message);
}

function checkBody(body) {
  demand(typeof body === "string" && body.trim(), 422, "Validation Failed: body is missing");
  demand([...body].length <= MAX_BODY, 422, `Body is too long (maximum is ${MAX_BODY} characters)`);
  return body;
}

/** Goes by the hunks' headers alone, so that it shares no mistake with the action's reader. */
function inDiff(files, { path, line, side = "RIGHT" }) {
  const patch = files.find(({ filename }) => filename === path)?.patch ?? "";
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].some((hunk) => {
    const [start, length = 1] = side === "LEFT" ? hunk.slice(1, 3) : hunk.slice(3, 5);
    return line >= Number(start) && line < Number(start) + Number(length);
  });
}

/** A file of a pull request with one hunk. Each row begins with "+", "-" or a space. */
export function changedFile(filename, rows, { from = 1, to = from, ...rest } = {}) {
  const without = (sign) => rows.filter((row) => !row.startsWith(sign)).length;
  const patch = [`@@ -${from},${without("+")} +${to},${without("-")} @@`, ...rows].join("\n");
  return { filename, status: "modified", patch, ...rest };
}

function routes(state) {
  let lastId = 1000;
  const find = (list, id) => {
    const found = list.find((comment) => comment.id === Number(id));
    demand(found, 404, "Not Found");
    return found;
  };
  const add = (list, comment) => list[list.push({ id: ++lastId, ...comment }) - 1];
  const edit = (list, id, body) => Object.assign(find(list, id), { body: checkBody(body) });

  function review({ json: { body, comments = [], commit_id, event }, user }) {
    if (event === "COMMENT") checkBody(body);
    demand(commit_id === undefined || commit_id === state.head, 422, "commit_id is not part of the pull request");
    for (const comment of comments) {
      checkBody(comment.body);
      demand(inDiff(state.files, comment), 422, "Unprocessable Entity: Line could not be resolved");
    }
    // Without an event the review stays pending, and no one else sees its comments.
    if (event) for (const comment of comments) add(state.reviewComments, { ...comment, commit_id, user });
    return add(state.reviews, { body, user, state: event ? "COMMENTED" : "PENDING" });
  }

  function contents({ query, headers }, path) {
    const tree = state.commits[query.get("ref")];
    demand(tree, 404, `No commit found for the ref ${query.get("ref")}`);
    const content = tree[decodeURIComponent(path)];
    demand(content !== undefined, 404, "Not Found");
    const bytes = Buffer.from(content);
    if (headers.accept.includes("raw")) return bytes;
    if (bytes.length > MAX_INLINE_FILE) return { encoding: "none", content: "" };
    return { encoding: "base64", content: bytes.toString("base64") };
  }

  const repo = `/repos/${REPOSITORY}`;
  return {
    "POST /graphql": ({ user }) => {
      demand(state.graphql, 404, "Not Found");
      return { data: { viewer: { login: user.login } } };
    },
    "GET /user": ({ user }) => {
      demand(user.type === "User", 403, "Resource not accessible by integration");
      return user;
    },
    [`GET ${repo}/issues/${PULL}/comments`]: () => state.comments,
    [`POST ${repo}/issues/${PULL}/comments`]: ({ json, user }) =>
      add(state.comments, { body: checkBody(json.body), user }),
    // As on GitHub, a token that may write can edit and delete anyone's comment.
    [`PATCH ${repo}/issues/comments/(\\d+)`]: ({ json }, id) => edit(state.comments, id, json.body),
    [`DELETE ${repo}/issues/comments/(\\d+)`]: (_, id) => {
      state.comments.splice(state.comments.indexOf(find(state.comments, id)), 1);
    },
    [`GET ${repo}/pulls/${PULL}`]: () => ({ number: PULL, head: { sha: state.head } }),
    [`GET ${repo}/pulls/${PULL}/files`]: () => state.files.slice(0, 3000),
    [`GET ${repo}/pulls/${PULL}/comments`]: () => state.reviewComments,
    [`PATCH ${repo}/pulls/comments/(\\d+)`]: ({ json }, id) => edit(state.reviewComments, id, json.body),
    [`POST ${repo}/pulls/${PULL}/reviews`]: review,
    [`GET ${repo}/contents/(.+)`]: contents,
    [`GET ${repo}/git/commits/(\\w+)`]: (_, commit) => {
      demand(state.parents[commit], 404, "Not Found");
      return { parents: state.parents[commit].map((parent) => ({ sha: parent })) };
    },
    [`GET ${repo}/compare/.+`]: () => ({ merge_base_commit: { sha: state.mergeBase } }),
  };
}

function sendPage(response, list, url) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", page + 1);
  const headers = page * size < list.length ? { link: `<${url}>; rel="next"` } : {};
  sendJson(response, list.slice((page - 1) * size, page * size), 200, headers);
}

/**
 * The result is the server's state, which a test may read and change.
 * `trouble(route, answer)` makes the next requests that match `route` fail: see `TROUBLES`.
 */
export async function githubServer(initial = {}) {
  const state = {
    head: HEAD,
    files: [],
    commits: { [BASE]: {} },
    parents: { [MERGE]: [BASE, HEAD] },
    mergeBase: BASE,
    comments: [],
    reviews: [],
    reviewComments: [],
    graphql: true,
    readOnly: false,
    /** As `METHOD /path`. */
    calls: [],
    ...initial,
  };
  const table = Object.entries(routes(state));
  const troubles = [];

  function answer(request, call, url) {
    const kind = Object.keys(TOKENS).find((name) => request.headers.authorization?.split(" ")[1] === TOKENS[name]);
    demand(kind, 401, "Bad credentials");
    const writes = request.method !== "GET" && call !== "POST /graphql";
    demand(!(writes && state.readOnly), 403, "Resource not accessible by integration");
    const json = request.body ? JSON.parse(request.body) : undefined;
    for (const [route, handle] of table) {
      const match = new RegExp(`^${route}$`).exec(call);
      if (match)
        return handle({ json, user: AUTHORS[kind], query: url.searchParams, headers: request.headers }, match[1]);
    }
    throw new Refusal(404, "Not Found");
  }

  const server = await serve((request, response) => {
    const url = new URL(request.url, server.url);
    // Enterprise Server has the API under a path.
    const call = `${request.method} ${url.pathname.replace(/^\/api(\/v3)?/, "")}`;
    state.calls.push(call);
    const trouble = troubles.find(({ route, times }) => times > 0 && route.test(call));
    try {
      if (trouble) {
        trouble.times--;
        return trouble.act(response, () => answer(request, call, url));
      }
      const result = answer(request, call, url);
      if (result === undefined) response.writeHead(204).end();
      else if (Array.isArray(result)) sendPage(response, result, url);
      else if (!Buffer.isBuffer(result)) sendJson(response, result);
      else response.writeHead(200, { "content-type": "application/vnd.github.raw+json; charset=utf-8" }).end(result);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const body = { message: error.message, documentation_url: "https://docs.github.com/rest" };
      sendJson(response, body, error.status, error.headers);
    }
  });

  const trouble = (route, act, times = Number.POSITIVE_INFINITY) => troubles.push({ route, act, times });
  return Object.assign(state, { url: server.url, trouble });
}

export const TROUBLES = {
  status:
    (status, message = "Server Error", headers = {}) =>
    () => {
      throw new Refusal(status, message, headers);
    },
  notFound: () => demand(false, 404, "Not Found"),
  secondaryLimit: (seconds) =>
    TROUBLES.status(403, "You have exceeded a secondary rate limit.", { "retry-after": seconds }),
  hang: () => {},
  reset: (response) => response.destroy(),
  cutOff: (response) => {
    response.writeHead(200, { "content-length": 1000 }).write(" ", () => response.destroy());
  },
  /** The write happens, and its answer is lost. */
  lostAnswer: (_, carryOut) => {
    carryOut();
    throw new Refusal(502, "Bad Gateway");
  },
};
