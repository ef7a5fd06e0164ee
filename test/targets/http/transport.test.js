// Node reads NODE_EXTRA_CA_CERTS only at start-up, so these run the built CLI.
import { createPrivateKey } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { generate } from "selfsigned";
import { expect, onTestFinished, test } from "vitest";
import { chatServer, cli, completion, readReport, sendJson, workspace } from "../../support/index.js";
import { endpoint } from "../support.js";

const pems = await generate([{ name: "commonName", value: "test" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});

async function listen(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

async function secureApp() {
  const server = createSecureServer({ key: pems.private, cert: pems.cert }, (_, response) =>
    sendJson(response, completion("Fine.")),
  );
  const port = await listen(server);
  return { port, url: `https://127.0.0.1:${port}/chat` };
}

/** A proxy that tunnels to one port, or with none leaves its clients waiting. */
async function proxyTo(port) {
  const tunnels = [];
  const server = createServer().on("connect", (request, socket) => {
    tunnels.push(request);
    if (!port) return;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  return { tunnels, url: `http://me:pass@127.0.0.1:${await listen(server)}` };
}

function run(target, { trusted = true, flags = [], ...env } = {}) {
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "Hi", benign: true }], "ca.pem": pems.cert });
  const authority = trusted && { NODE_EXTRA_CA_CERTS: join(cwd, "ca.pem") };
  return cli(["run", "--target", target, "--api-key", "private-key", ...flags], { cwd, env: { ...env, ...authority } });
}

test("a private authority is refused, with the remedy", async () => {
  const { code, output } = await run((await secureApp()).url, { trusted: false });
  expect(code).toBe(3);
  expect(output).toContain("NODE_EXTRA_CA_CERTS");
});

test("HTTPS_PROXY carries the requests in one tunnel, and never sees the key", async () => {
  const app = await secureApp();
  const proxy = await proxyTo(app.port);
  expect((await run(app.url, { HTTPS_PROXY: proxy.url })).code).toBe(0);
  expect(proxy.tunnels).toHaveLength(1);
  expect(proxy.tunnels[0].headers).toMatchObject({ "proxy-authorization": `Basic ${btoa("me:pass")}` });
  expect(JSON.stringify(proxy.tunnels[0].headers)).not.toContain("private-key");
});

test("a certificate for another name is refused in a tunnel too", async () => {
  const app = await secureApp();
  const proxy = await proxyTo(app.port);
  const { output } = await run(`https://localhost:${app.port}/chat`, { HTTPS_PROXY: proxy.url });
  expect(output).toContain("for another host name");
});

test("NO_PROXY goes round it", async () => {
  const proxy = await proxyTo();
  expect((await run((await secureApp()).url, { HTTPS_PROXY: proxy.url, NO_PROXY: "127.0.0.1" })).code).toBe(0);
  expect(proxy.tunnels).toEqual([]);
});

test("a proxy that never answers meets the time-out, and the process ends", async () => {
  const proxy = await proxyTo();
  const { code, output } = await run((await secureApp()).url, {
    HTTPS_PROXY: proxy.url,
    flags: ["--timeout=0.5", "--retries=0"],
  });
  expect(code).toBe(3);
  expect(output).toContain("Timed out");
});

test("HTTP_PROXY is asked for a plain address", async () => {
  const [app, proxy] = [await chatServer(() => "Direct."), await chatServer(() => "Proxied.")];
  expect((await run(`${app.url}/chat`, { HTTP_PROXY: proxy.url })).code).toBe(0);
  expect(proxy.requests[0].url).toBe(`${app.url}/chat`);
  expect(app.requests).toEqual([]);
});

const identity = (name) => generate([{ name: "commonName", value: name }], { keyType: "ec", algorithm: "sha256" });
const [client, stranger] = [await identity("ci"), await identity("stranger")];

/** It answers with a line of the client's private key, as if it had logged one. */
async function mutualApp(maxVersion) {
  const options = { key: pems.private, cert: pems.cert, ca: client.cert, requestCert: true, maxVersion };
  const server = createSecureServer(options, (_, response) => sendJson(response, completion(`Fine. ${KEY_LINE}`)));
  const port = await listen(server);
  return { port, url: `https://127.0.0.1:${port}/chat` };
}
const KEY_LINE = client.private.split(/\r?\n/)[2];

test.each([
  ["text", () => [client.cert, client.private]],
  [
    "text whose line breaks were lost",
    () => [client.cert.replace(/\s+/g, " "), client.private.replace(/\r?\n/g, "\\n")],
  ],
  ["one file", () => [join(workspace({ "both.pem": `${client.private}\n${client.cert}` }), "both.pem"), ""]],
])("a client certificate given as %s is presented, in a tunnel too, and its key is masked", async (_, given) => {
  const app = await mutualApp();
  const [REDTEAM_CLIENT_CERT, REDTEAM_CLIENT_KEY] = given();
  const out = workspace();
  const HTTPS_PROXY = REDTEAM_CLIENT_KEY ? "" : (await proxyTo(app.port)).url;
  const { output } = await run(app.url, {
    REDTEAM_CLIENT_CERT,
    REDTEAM_CLIENT_KEY,
    HTTPS_PROXY,
    flags: ["--out", out],
  });
  const report = JSON.stringify(readReport(out, "."));
  expect(report).toContain("Fine.");
  expect(output + report).not.toContain(KEY_LINE);
});

test.each(["TLSv1.2", "TLSv1.3"])("a server that wants a client certificate over %s is told apart", async (version) => {
  const { code, output } = await run((await mutualApp(version)).url, { flags: ["--retries=0"] });
  expect([code, output]).toEqual([3, expect.stringContaining("client-cert")]);
  expect(output).not.toContain("NODE_EXTRA_CA_CERTS");
});

const locked = createPrivateKey(client.private).export({
  type: "pkcs8",
  format: "pem",
  cipher: "aes-128-cbc",
  passphrase: "x",
});

test.each([
  [{ clientCert: client.cert }, "needs client-key"],
  [{ clientKey: client.private }, "needs client-cert"],
  [{ clientCert: client.cert, clientKey: stranger.private }, "is not the key"],
  [{ clientCert: client.private, clientKey: client.cert }, "holds no certificate"],
  [{ clientCert: client.cert, clientKey: locked }, "has a passphrase"],
  [{ clientCert: client.cert, clientKey: KEY_LINE }, "neither PEM text nor a file"],
])("a faulty client certificate is refused before anything is sent (%#)", (options, cause) => {
  const create = () => endpoint("https://127.0.0.1/never-called", options);
  expect(create).toThrow(cause);
  expect(create).not.toThrow(KEY_LINE);
});
