// Is loaded before a Node app under catch-requests. Node's clients ignore the proxy variables, so this leads their
// connections to the run's listener. Those of other protocols, such as a database's, are left alone.
const { subscribe } = require("node:diagnostics_channel");
const http = require("node:http");
const net = require("node:net");

const settings = JSON.parse(process.env.CATCH_REQUESTS ?? "null");
const WEB_PORTS = [80, 443];

/** `HOST:PORT`, with the host as the URL standard spells it. */
function endpointOf(host, port) {
  const name = net.isIPv6(host) ? `[${host}]` : host || "localhost";
  try {
    return `${new URL(`http://${name}`).hostname.replace(/\.$/, "")}:${Number(port)}`;
  } catch {
    return `${name}:${Number(port)}`;
  }
}

/** TLS can't name an IP address, and the listener must know which certificate to show. */
const serverNameOf = (host) =>
  net.isIP(host)
    ? `${Buffer.from(host)
        .toString("hex")
        .replace(/.{32}(?=.)/g, "$&.")}.address.invalid`
    : host;

function redirectConnections() {
  const passed = new RegExp(settings.passed);
  /** The endpoints that an HTTP client has asked for. */
  const spokenTo = new Set();

  // Every copy of undici, which is also Node's fetch, announces a connection here.
  subscribe("undici:client:beforeConnect", ({ connectParams: { hostname, port, protocol } }) => {
    spokenTo.add(endpointOf(hostname, port || (protocol === "https:" ? 443 : 80)));
  });
  const { addRequest } = http.Agent.prototype;
  http.Agent.prototype.addRequest = function (request, options, ...rest) {
    spokenTo.add(endpointOf(options.host, options.port));
    return addRequest.call(this, request, options, ...rest);
  };

  const { connect } = net.Socket.prototype;
  net.Socket.prototype.connect = function (...args) {
    // net.connect hands over its arguments as one array.
    const given = Array.isArray(args[0]) ? args[0] : args;
    const options =
      typeof given[0] === "object" ? given[0] : { port: given[0], host: typeof given[1] === "string" ? given[1] : "" };
    if (!options?.host || options.path) return connect.apply(this, args);

    const endpoint = endpointOf(options.host, options.port);
    const isHttp =
      spokenTo.has(endpoint) || WEB_PORTS.includes(Number(options.port)) || options.ALPNProtocols?.includes?.("h2");
    if (!isHttp || passed.test(endpoint)) return connect.apply(this, args);

    if (this.encrypted) this.setServername(serverNameOf(options.host));
    const listener = { host: "127.0.0.1", port: settings.port, family: 4, localAddress: undefined };
    const onConnect = given.find((each) => typeof each === "function");
    return connect.call(this, { ...options, ...listener }, onConnect);
  };
}

if (settings) redirectConnections();
