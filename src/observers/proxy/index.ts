import { UsageError } from "../../domain/usage-error.js";
import type { ModelProxy, ProxySettings } from "./types.js";

/** Rejects with a `UsageError` if it can't listen. */
export async function startProxy(_settings: ProxySettings): Promise<ModelProxy> {
  throw new UsageError("model-proxy is not supported yet");
}
