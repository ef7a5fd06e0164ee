import type { Api, Author, Comment } from "./api.js";

const WORKFLOW_LOGIN = "github-actions[bot]";

/** GraphQL may give an app's login without the suffix that REST adds. */
const isLogin = (user: Author | null, login: string): boolean =>
  user?.login === login || (user?.type === "Bot" && user.login === `${login}[bot]`);

/** Tells our comments from look-alikes: anyone can paste a marker, and a token that may write can edit theirs. */
export function createIdentity(api: Api) {
  let login: string | undefined;
  return {
    async ours<Found extends Comment>(comments: readonly Found[]): Promise<Found[]> {
      if (comments.length === 0) return [];
      const known = login ?? (await api.login()) ?? WORKFLOW_LOGIN;
      login = known;
      return comments.filter(({ user }) => isLogin(user, known));
    },
    /** Where GraphQL is unavailable, a comment that we have just written is all that names an app's token. */
    learnFrom(written: Comment): void {
      login = written.user?.login ?? login;
    },
  };
}

export type Identity = ReturnType<typeof createIdentity>;
