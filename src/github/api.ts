import { buffer } from "node:stream/consumers";
import { getOctokit } from "@actions/github";
import { defaults } from "@actions/github/lib/utils";
import { explain, unlessRefused } from "./failure.js";
import { createRetrier, PATIENCE, type Patience, withTimeLimit } from "./retry.js";

export interface Author {
  readonly login: string;
  readonly type?: string;
}

export interface Comment {
  readonly id: number;
  readonly body?: string;
  readonly user: Author | null;
}

export interface ChangedFile {
  readonly filename: string;
  readonly status: string;
  readonly previous_filename?: string;
  /** Missing when the diff is large. */
  readonly patch?: string;
}

export interface Position {
  readonly path: string;
  readonly line: number;
  readonly side: "LEFT" | "RIGHT";
}

export interface ApiAccess {
  readonly token: string;
  readonly repository: string;
  readonly pullNumber: number;
  readonly interrupted: AbortSignal;
  /** By default the runner's `GITHUB_API_URL`, through the runner's proxy. */
  readonly server?: { readonly url: string; readonly fetch: typeof fetch };
  readonly patience?: Patience;
}

const NO_TOKEN = "The github-token input is empty or is no token. Leave it out to use the workflow's own.";

/** Every request that we make of GitHub, for one pull request. */
export function connect({ token, repository, pullNumber, interrupted, server, patience = PATIENCE }: ApiAccess) {
  const { graphql, paginate, request, rest } = getOctokit(token || "none", {
    baseUrl: server?.url ?? defaults.baseUrl,
    request: { fetch: withTimeLimit(server?.fetch ?? defaults.request?.fetch, patience) },
  });
  const retry = createRetrier(patience, interrupted);
  const [owner = "", repo = ""] = repository.split("/");
  const here = { owner, repo };
  const issue = { ...here, issue_number: pullNumber };
  const pull = { ...here, pull_number: pullNumber };
  let changedFiles: readonly ChangedFile[] | undefined;

  return {
    /** Runs requests that are safe to repeat as a whole. Rejects with the cause and remedy; see `explain`. */
    async attempt<Value>(access: string, operation: () => Promise<Value>): Promise<Value> {
      // fetch would quote a token that can't be a header.
      if (!/^[!-~]+$/.test(token)) throw new Error(NO_TOKEN);
      try {
        return await retry(operation);
      } catch (error) {
        throw new Error(explain(error, access).replaceAll(token, "***"));
      }
    },

    /** GraphQL names every kind of token; REST names only a person's. */
    async login(): Promise<string | undefined> {
      const answer = await graphql<{ viewer?: Author }>("query { viewer { login } }").catch(() => undefined);
      return answer?.viewer?.login ?? (await unlessRefused(rest.users.getAuthenticated()))?.data.login;
    },

    currentHead: async (): Promise<string | undefined> => (await unlessRefused(rest.pulls.get(pull)))?.data.head?.sha,

    async changedFiles(): Promise<readonly ChangedFile[]> {
      changedFiles ??= await paginate(rest.pulls.listFiles, { ...pull, per_page: 100 });
      return changedFiles;
    },

    async parents(commit_sha: string): Promise<string[]> {
      const commit = await unlessRefused(rest.git.getCommit({ ...here, commit_sha }));
      return commit?.data.parents?.map(({ sha }) => sha) ?? [];
    },

    async mergeBase(base: string, head: string): Promise<string | undefined> {
      const range = { ...here, basehead: `${base}...${head}`, per_page: 1 };
      return (await unlessRefused(rest.repos.compareCommitsWithBasehead(range)))?.data.merge_base_commit?.sha;
    },

    /** The JSON form is empty above 1 MB, and Octokit would decode the raw form as text. */
    async file(path: string, ref: string): Promise<Uint8Array> {
      const encoded = path.split("/").map(encodeURIComponent).join("/");
      const { data } = await request(`GET /repos/{owner}/{repo}/contents/${encoded}`, {
        ...here,
        ref,
        headers: { accept: "application/vnd.github.raw+json" },
        request: { parseSuccessResponseBody: false },
      });
      return buffer(data);
    },

    comments: (): Promise<Comment[]> => paginate(rest.issues.listComments, { ...issue, per_page: 100 }),
    createComment: async (body: string): Promise<Comment> => (await rest.issues.createComment({ ...issue, body })).data,
    updateComment: (comment_id: number, body: string): Promise<unknown> =>
      rest.issues.updateComment({ ...here, comment_id, body }),
    deleteComment: (comment_id: number): Promise<unknown> => rest.issues.deleteComment({ ...here, comment_id }),

    reviewComments: (): Promise<Comment[]> => paginate(rest.pulls.listReviewComments, { ...pull, per_page: 100 }),
    updateReviewComment: (comment_id: number, body: string): Promise<unknown> =>
      rest.pulls.updateReviewComment({ ...here, comment_id, body }),
    createReview: (commit_id: string, body: string, comments: (Position & { body: string })[]): Promise<unknown> =>
      rest.pulls.createReview({ ...pull, commit_id, body, comments, event: "COMMENT" }),
  };
}

export type Api = ReturnType<typeof connect>;
