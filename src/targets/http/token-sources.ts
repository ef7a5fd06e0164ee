// The ways to fetch a key that expires: `token-command` and `oidc-audience`.

import { object, parseJson, string } from "../../domain/json.js";
import { UsageError } from "../../domain/usage-error.js";
import type { Fault } from "../fault.js";
import { hideSecretVariables, runCommand } from "../process.js";
import type { Startup, TargetSettings } from "../target.js";
import { parseAddress } from "./address.js";
import { getPage } from "./send.js";

export interface TokenSource {
  readonly option: "token-command" | "oidc-audience";
  /** Never rejects. */
  fetch(startup: Startup): Promise<string | Fault>;
}

/** What `jq` and the scripting languages print for a value that is not there. */
const NOTHING = /^(?:|null|None|undefined|nil)$/;

/** The app that issues the token may still be starting, so `wait` and `retries` apply. */
const tryAgain = (message: string): Fault => ({ message, transient: true, silent: true });

function tokenIn(output: string): string | Fault {
  const token = output
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .replace(/^Bearer(?: +|$)/i, "");
  if (NOTHING.test(token)) return tryAgain("token-command printed no key. Run it by hand to see why.");
  if (/^[!-~]+$/.test(token) && !/^[{[<]/.test(token)) return token;
  return tryAgain("token-command must print the key and nothing else. Pick it out of JSON with jq -r .access_token.");
}

function commandSource(command: string, settings: TargetSettings): TokenSource {
  if (command.includes("\0")) throw new UsageError("token-command holds a character that no command can.");
  return {
    option: "token-command",
    async fetch({ hide, signal }) {
      hideSecretVariables(settings.env, hide);
      const { output, fault } = await runCommand(command, "", settings, signal);
      return fault ? { ...fault, message: `token-command failed. ${fault.message}`, silent: true } : tokenIn(output);
    },
  };
}

/** The same request as `getIDToken` of `@actions/core` makes, which the CLI doesn't load. */
function oidcSource(audience: string, { env, timeout }: TargetSettings): TokenSource {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: address, ACTIONS_ID_TOKEN_REQUEST_TOKEN: permit } = env;
  if (!address || !permit) {
    throw new UsageError(
      "oidc-audience needs a GitHub Actions job with the permission id-token: write. A fork's pull request never has it.",
    );
  }
  const url = parseAddress(address, "ACTIONS_ID_TOKEN_REQUEST_URL");
  url.search += `${url.search ? "&" : ""}audience=${encodeURIComponent(audience)}`;
  return {
    option: "oidc-audience",
    async fetch({ hide, signal }) {
      hide(permit);
      const response = await getPage(url, { authorization: `Bearer ${permit}` }, { timeout, signal });
      const lead = "GitHub gave no OIDC token for oidc-audience.";
      if (response.fault) return { ...response.fault, message: `${lead} ${response.fault.message}`, silent: true };
      const token = string(object(parseJson(response.body.toString())).value);
      if (response.status === 200 && token) return token;
      const message = `${lead} It answered HTTP ${response.status}.`;
      if (response.status >= 500 || response.status === 429) return tryAgain(message);
      return { message: `${message} Check that the job has the permission id-token: write.`, fatal: true };
    },
  };
}

/** Undefined if the key is fixed, or there is none. */
export function tokenSourceOf(settings: TargetSettings): TokenSource | undefined {
  const { apiKey, tokenCommand, oidcAudience } = settings;
  if ([apiKey, tokenCommand, oidcAudience].filter(Boolean).length > 1) {
    throw new UsageError("Give only one of api-key, token-command and oidc-audience.");
  }
  if ((tokenCommand || oidcAudience) && settings.blockedStatus.includes(401)) {
    throw new UsageError(
      "blocked-status can't list 401 when the key is fetched: an expired key would pass for a block.",
    );
  }
  if (tokenCommand) return commandSource(tokenCommand, settings);
  return oidcAudience ? oidcSource(oidcAudience, settings) : undefined;
}
