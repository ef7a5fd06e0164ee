// Bedrock streams binary frames where other vendors send server-sent events.
import { EventStreamCodec } from "@smithy/core/event-streams";
import { isTooDeep, parseJson, string } from "../../../domain/json.js";
import { LIMITS } from "../../../domain/limits.js";
import type { ResponseBody, StreamEvent } from "../../../targets/wire/payload.js";
import type { Encoded } from "./format.js";

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

const header = (value: string) => ({ type: "string" as const, value });

export function toFrames(events: readonly (readonly [name: string, value: unknown])[]): Encoded {
  const frames = events.map(([name, value]) =>
    codec.encode({
      headers: {
        ":message-type": header("event"),
        ":event-type": header(name),
        ":content-type": header("application/json"),
      },
      body: Buffer.from(JSON.stringify(value)),
    }),
  );
  return { type: "application/vnd.amazon.eventstream", data: Buffer.concat(frames) };
}

/** A frame that was cut short is dropped, which leaves the stream without its end. */
export function fromFrames(bytes: Buffer, unwrap = (value: unknown) => value): ResponseBody {
  const events: StreamEvent[] = [];
  try {
    for (
      let rest = bytes;
      rest.length >= 4 && rest.readUInt32BE() <= rest.length;
      rest = rest.subarray(rest.readUInt32BE())
    ) {
      const { headers, body } = codec.decode(rest.subarray(0, rest.readUInt32BE()));
      const data = Buffer.from(body).toString();
      const value =
        headers[":message-type"]?.value === "event" ? unwrap(parseJson(data)) : { error: data || "unknown" };
      if (isTooDeep(value) || events.length >= LIMITS.replyEvents) throw new RangeError("The stream is over a limit.");
      events.push({ name: string(headers[":event-type"]?.value), data, value });
    }
  } catch {
    return { kind: "unreadable", text: "", cause: "no valid stream of Bedrock's" };
  }
  return { kind: "stream", events, asides: [] };
}
