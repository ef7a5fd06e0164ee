// The client's own transport starts its process itself. Ours takes one that has a clean environment and dies with us.
import { ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { LIMITS } from "../../domain/limits.js";
import type { Service } from "../process.js";

/** `onTooLarge` is called for a message past the limit, after which the stream can't be read. */
export function transportOver({ child, exited, stop }: Service, onTooLarge: () => void): Transport {
  const buffer = new ReadBuffer({ maxBufferSize: LIMITS.replyBytes });

  function deliver(): void {
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        transport.onmessage?.(message);
      } catch {
        // Servers do write their logs to standard output, and a log's line may be JSON.
      }
    }
  }

  function receive(chunk: Buffer): void {
    try {
      buffer.append(chunk);
    } catch {
      onTooLarge();
      void stop();
    }
    deliver();
  }

  const transport: Transport = {
    async start() {
      child.stdout?.on("data", receive);
      void exited.then(() => transport.onclose?.());
    },
    async send(message) {
      child.stdin?.write(serializeMessage(message));
    },
    close: stop,
  };
  return transport;
}
