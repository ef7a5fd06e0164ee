import * as z from "zod";

/** The parts of Octokit's error that we read. It has no response when none came. */
const answered = z.object({
  response: z.object({ status: z.number(), headers: z.record(z.string(), z.unknown()) }),
});

const responseOf = (error: unknown) => answered.safeParse(error).data?.response;

export const statusOf = (error: unknown): number | undefined => responseOf(error)?.status;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** How long a rate limit asks us to wait: https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api */
export function rateLimitSeconds(error: unknown): number | undefined {
  const response = responseOf(error);
  if (response?.status !== 403 && response?.status !== 429) return undefined;
  const { headers, status } = response;
  const retryAfter = Number(headers["retry-after"]);
  if (retryAfter >= 0) return retryAfter;
  const reset = Number(headers["x-ratelimit-reset"]);
  if (headers["x-ratelimit-remaining"] === "0" && reset > 0) return Math.max(reset - Date.now() / 1000, 0) + 1;
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60 : undefined;
}

/** GitHub answered, and asking again would get the same answer. */
export function isRefusal(error: unknown): boolean {
  const status = statusOf(error);
  return status !== undefined && status < 500 && rateLimitSeconds(error) === undefined;
}

/** For a look-up that we can do without: undefined when GitHub refuses it. */
export async function unlessRefused<Value>(request: Promise<Value>): Promise<Value | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** What happened and what to do about it. `access` is the remedy for a token that may not do this. */
export function explain(error: unknown, access: string): string {
  const status = statusOf(error);
  if (status === undefined) return `GitHub could not be reached (${messageOf(error)}). Rerun the job.`;
  if (rateLimitSeconds(error) !== undefined) return `GitHub's rate limit was hit (${status}). Rerun the job later.`;
  if (status >= 500) return `GitHub answered ${status}. Rerun the job when it is back.`;
  if (status === 401) return "GitHub rejected the token (401). Check the github-token input.";
  const said = `GitHub answered ${status} (${messageOf(error).replace(/ - https?:\S+$/, "")}).`;
  return status === 403 || status === 404 ? `${said} ${access}` : `${said} Rerun the job on the latest commit.`;
}
