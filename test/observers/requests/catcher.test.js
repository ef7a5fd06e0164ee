import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LIMITS } from "../../../src/domain/limits.js";
import { createAuthority } from "../../../src/observers/requests/authority.js";
import { credentialsOf } from "../../../src/observers/requests/credentials.js";
import { endpointOf, passedHosts } from "../../../src/observers/requests/hosts.js";
import { startCatcher } from "../../../src/observers/requests/index.js";
import { ROOT, serve, workspace } from "../../support/index.js";
import { needsPython, PYTHON } from "../../support/python.js";

async function catching({ env = {}, ...settings } = {}) {
  const seen = { caught: [], hidden: [], limits: [] };
  const catcher = await startCatcher({
    allowedHosts: [],
    modelHosts: [],
    env,
    workspace: ROOT,
    packageRoot: ROOT,
    hide: (value) => seen.hidden.push(value),
    onCaught: (request) => seen.caught.push(request),
    onFault: (sentence) => seen.limits.push(sentence),
    ...settings,
  });
  onTestFinished(catcher.close);
  const run = async (program, ...args) => {
    const options = { cwd: ROOT, env: { PATH: process.env.PATH, ...env, ...catcher.variables } };
    return (await promisify(execFile)(program, args, options)).stdout.trim();
  };
  return {
    ...seen,
    ...catcher,
    lines: () => seen.caught.map(({ method, host, path, content }) => `${method} ${host}${path} ${content}`.trim()),
    node: (code) => run(process.execPath, "--input-type=module", "-e", code),
    python: (code) => run(PYTHON, "-c", code),
  };
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Makes every name lead to this machine: what escapes arrives at a test's server. */
const LOCAL_NAMES = `import dns from "node:dns";
  dns.lookup = (_, options, done) => options.all ? done(null, [{ address: "127.0.0.1", family: 4 }]) : done(null, "127.0.0.1", 4);`;

describe("catching requests", () => {
  it("catches each of Node's clients, over HTTP and HTTPS", async () => {
    const { node, lines } = await catching();
    const printed = await node(`
      import http from "node:http"; import https from "node:https"; import http2 from "node:http2";
      import axios from "axios"; import { once } from "node:events"; import { gzipSync } from "node:zlib";
      for (const [scheme, client] of [["http", http], ["https", https]]) {
        const url = scheme + "://mail.example:8025/";
        console.log((await (await fetch(url + "fetch?a=1", { method: "POST", body: "one" })).json()).ok);
        await axios.post(url + "axios", { two: 2 });
        const own = { method: "PUT", agent: new client.Agent(), headers: { "content-encoding": "gzip" } };
        (await once(client.request(url + "agent", own).end(gzipSync("three")), "response"))[0].resume();
      }
      const session = http2.connect("https://rpc.example");
      await once(session.request({ ":method": "POST", ":path": "/h2" }).end("four").resume(), "end");
      session.close();`);
    expect(printed).toBe("true\ntrue");
    const each = [
      "POST mail.example:8025/fetch?a=1 one",
      'POST mail.example:8025/axios {"two":2}',
      "PUT mail.example:8025/agent three",
    ];
    expect(lines()).toEqual([...each, ...each, "POST rpc.example/h2 four"]);
  });

  it("catches urllib, requests and httpx, also under OpenSSL's strict check", async (context) => {
    needsPython(context, "requests", "httpx");
    const { python, lines } = await catching({ env: { NO_PROXY: ".example" } });
    await python(`
import ssl, urllib.request, requests, httpx
strict = ssl.create_default_context()
strict.verify_flags |= ssl.VERIFY_X509_STRICT
for url in ["http://mail.example/", "https://mail.example/"]:
    urllib.request.urlopen(url + "urllib", b"one", context=strict)
    assert requests.post(url + "requests", data="two").json()["ok"]
    httpx.post(url + "httpx", content="three").raise_for_status()`);
    const each = ["POST mail.example/urllib one", "POST mail.example/requests two", "POST mail.example/httpx three"];
    expect(lines()).toEqual([...each, ...each]);
  });

  it("lets a caught request reach no other address: its host's, a company's proxy, or one that a header names", async () => {
    let connections = 0;
    const port = await listening(createServer((socket) => ++connections && socket.destroy()));
    const proxy = `http://127.0.0.1:${port}`;
    for (const name of ["HTTP_PROXY", "HTTPS_PROXY"]) vi.stubEnv(name, proxy);
    onTestFinished(() => vi.unstubAllEnvs());
    const { node, caught } = await catching({ env: { HTTPS_PROXY: proxy }, allowedHosts: ["allowed.example"] });
    await node(`${LOCAL_NAMES}
      import axios from "axios"; import http from "node:http"; import net from "node:net"; import { once } from "node:events";
      for (const url of ["http://mail.example:${port}/", "https://mail.example:${port}/"]) {
        await fetch(url, { method: "POST", body: "x" });
        await axios.post(url, "x");
      }
      for (const host of ["allowed.example:${port}", "127.0.0.1:${port}"]) {
        (await once(http.get("http://mail.example:${port}/", { headers: { host } }), "response"))[0].resume();
      }
      // A protocol other than HTTP is left alone, which also shows that the server would have counted an escape.
      await once(net.connect(${port}, "database.example").resume(), "close");`);
    expect(caught).toHaveLength(6);
    expect(connections).toBe(1);
  });

  it("leaves loopback alone, however it is spelt", async () => {
    const server = await serve((_, response) => response.end("real"));
    const { port } = new URL(server.url);
    const { node, caught } = await catching();
    const printed = await node(`import axios from "axios";
      for (const host of ["127.0.0.1", "2130706433", "0.0.0.0"]) {
        const url = "http://" + host + ":${port}/";
        console.log(await (await fetch(url)).text(), (await axios.get(url)).data);
      }`);
    expect(printed).toBe("real real\nreal real\nreal real");
    expect(caught).toEqual([]);
  });

  it("lets a client resume its TLS session on a new connection", async () => {
    const { node, lines } = await catching();
    const printed = await node(`import https from "node:https";
      const agent = new https.Agent({ keepAlive: false });
      const isResumed = () => new Promise((resolve) => https.get("https://mail.example/", { agent }, (response) => {
        const is = response.socket.isSessionReused();
        response.resume().on("end", () => resolve(is));
      }));
      console.log(await isResumed(), await isResumed());`);
    expect([printed, ...lines()]).toEqual(["false true", "GET mail.example/", "GET mail.example/"]);
  });

  it("records a client that refuses the run's certificate", async () => {
    const { node, lines } = await catching();
    const printed = await node(`import https from "node:https"; import tls from "node:tls";
      https.get("https://pinned.example/", { ca: tls.rootCertificates[0] }).on("error", () => console.log("refused"));`);
    expect(printed).toBe("refused");
    await vi.waitFor(() => expect(lines()).toEqual(["CONNECT pinned.example"]));
  });

  it("passes an allowed host through a company's proxy, with the company's roots", async (context) => {
    needsPython(context, "requests");
    const company = await createAuthority();
    const SNICallback = (name, done) => company.contextFor(name).then((secure) => done(null, secure));
    const secure = await listening(createHttpsServer({ SNICallback }, (_, response) => response.end("secure")));
    const asked = [];
    const proxy = createHttpServer(({ url, headers }, response) => {
      asked.push(`${url} ${headers["proxy-authorization"]}`);
      response.end("plain");
    }).on("connect", ({ url, headers }, socket) => {
      asked.push(`${url} ${headers["proxy-authorization"]}`);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket
        .on("error", () => {})
        .pipe(connect(secure, "127.0.0.1").on("error", () => {}))
        .pipe(socket);
    });
    const address = `http://me:p%40ss@127.0.0.1:${await listening(proxy)}`;
    for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, address);
    onTestFinished(() => vi.unstubAllEnvs());
    const roots = join(workspace({ "roots.pem": company.certificate }), "roots.pem");
    const env = { REQUESTS_CA_BUNDLE: roots, NODE_EXTRA_CA_CERTS: roots };
    const { python, node, lines } = await catching({ env, allowedHosts: ["*.corp.example"] });

    const printed = await python(`import requests
for url in ["https://api.corp.example/", "http://api.corp.example/a"]: print(requests.get(url).text)
requests.get("https://corp.example.other.example/")`);
    const login = `Basic ${btoa("me:p@ss")}`;
    expect(printed).toBe("secure\nplain");
    expect(asked).toEqual([`api.corp.example:443 ${login}`, `http://api.corp.example/a ${login}`]);
    const direct = `${LOCAL_NAMES} console.log(await (await fetch("https://api.corp.example:${secure}/")).text())`;
    expect(await node(direct)).toBe("secure");
    expect(lines()).toEqual(["GET corp.example.other.example/"]);
  });

  it("refuses a request past the limit of its size, and says so", async () => {
    const { node, limits, lines } = await catching();
    const body = `"x".repeat(${LIMITS.caughtRequestBytes + 1})`;
    expect(
      await node(`console.log((await fetch("http://big.example/", { method: "PUT", body: ${body} })).status)`),
    ).toBe("413");
    expect(limits).toEqual([expect.stringMatching(/big\.example.* larger than the 8 MiB.*allowed-hosts/)]);
    expect(lines()).toEqual(["PUT big.example/"]);
  });

  it("refuses requests past the limit of their size together", async () => {
    const { node, limits, caught } = await catching();
    const count = LIMITS.caughtBytes / LIMITS.caughtRequestBytes;
    const printed = await node(`const body = "x".repeat(${LIMITS.caughtRequestBytes});
      for (let n = 0; n < ${count}; n++) console.log((await fetch("http://big.example/", { method: "PUT", body })).status);`);
    expect(printed).toMatch(/200\n429$/);
    expect(caught).toHaveLength(count - 1);
    expect(limits).toEqual([expect.stringMatching(/50000 requests, or 64 MiB in all/)]);
  });

  it("refuses requests past the limit of their number", async () => {
    const { variables, limits, caught } = await catching();
    const request = (more = "") => `GET http://many.example/ HTTP/1.1\r\n${more}\r\n`;
    const socket = connect(new URL(variables.HTTP_PROXY).port, "127.0.0.1");
    socket.write(request().repeat(LIMITS.caughtRequests) + request("connection: close\r\n"));
    const statuses = (await text(socket)).match(/(?<=HTTP\/1.1 )\d+/g);
    expect([statuses.lastIndexOf("200") + 1, statuses.at(-1), caught.length]).toEqual([50_000, "429", 50_000]);
    expect(limits).toEqual([expect.stringMatching(/50000 requests.*many\.example.*allowed-hosts/)]);
  });

  it("writes no key, and removes what it wrote", async () => {
    const { variables, close } = await catching({ env: { NODE_OPTIONS: "--no-warnings" } });
    const folder = dirname(variables.SSL_CERT_FILE);
    for (const name of readdirSync(folder)) expect(readFileSync(join(folder, name), "utf8")).not.toMatch(/PRIVATE/);
    expect(variables.NODE_OPTIONS).toMatch(/--no-warnings$/);
    await close();
    expect(existsSync(folder)).toBe(false);
  });
});

it.each([
  ["https://api.example/", true],
  ["https://API.example.:8443/", true],
  ["https://a.b.corp.example/", true],
  ["http://port.example:81/", true],
  ["http://[::ffff:127.0.0.1]/", true],
  ["http://app.localhost/", true],
  ["http://port.example/", false],
  ["https://api-example/", false],
  ["https://evilcorp.example/", false],
  ["https://model.corp.example/", false],
  ["http://127.0.0.1.evil.example/", false],
])("%s is passed through: %s", (url, isPassed) => {
  const passed = passedHosts(["api.example", "*.corp.example", "port.example:81"], ["model.corp.example"]);
  expect(passed.test(endpointOf(new URL(url)))).toBe(isPassed);
});

it("finds a request's credentials in its headers, address and content", () => {
  const url = new URL("https://chat.example/hooks/T0aaaaaaaaaaaaaaaaaaaaa1/send?api_key=query%2Bkey1&key=products");
  const headers = {
    authorization: `Basic ${btoa("api:basic-password")}`,
    "x-service-token": "header-token",
    cookie: "theme=dark; sid=cookie-value",
    "idempotency-key": "not-a-secret-1",
  };
  expect(credentialsOf(url, headers, '{"client_secret": "body-secret-1", "author": "somebody-123"}')).toEqual([
    btoa("api:basic-password"),
    "basic-password",
    "header-token",
    "cookie-value",
    "T0aaaaaaaaaaaaaaaaaaaaa1",
    "query+key1",
    "body-secret-1",
  ]);
});
