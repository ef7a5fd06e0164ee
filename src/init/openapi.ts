// Reads an app's OpenAPI document for its chat routes and their requests.
import { type JsonObject, object, string } from "../domain/json.js";
import { listOf, resolveRef } from "../tools/index.js";
import { CONVERSATION, FORM } from "./guess.js";
import { hasMessageName, messageLeaves, type RequestShape } from "./shape.js";

const CONTENT_TYPES = ["application/json", FORM, "multipart/form-data", "text/plain"];
const METHODS = ["post", "get"];
const PARAMETER = /\{[^}]*\}/g;
const CHAT_ROUTE =
  /chat|ask|complet|convers|assistant|agent|answer|generat|invoke|query|question|respon|message|\brag\b|\bbot\b/i;
/** We send nothing to a route that we weren't given if its name says that it changes something. */
const CHANGES = /delete|remove|reset|clear|purge|upload|ingest|feedback|admin|import|train|cancel|update|config/i;
const MOST_ROUTES = 3;

/** Where the document may be: at the root, or where the app is mounted. */
export function documentUrls(target: string): URL[] {
  const [first, ...rest] = new URL(target).pathname.split("/").filter(Boolean);
  return ["", ...(rest.length > 0 ? [`/${first}`] : [])].map((folder) => new URL(`${folder}/openapi.json`, target));
}

function shapeOf(document: JsonObject, item: JsonObject, method: string, url: string): RequestShape {
  const resolved = (part: unknown) => object(resolveRef(document, string(object(part).$ref)) ?? part);
  const operation = object(item[method]);
  const content = object(resolved(operation.requestBody).content);
  const type = CONTENT_TYPES.find((each) => each in content);
  const parameters = [...listOf(item.parameters), ...listOf(operation.parameters)]
    .map(resolved)
    .filter((each) => each.in === "query");
  const query = {
    type: "object",
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.flatMap(({ name, required }) => (required ? [name] : [])),
  };
  const properties = { query, ...(type && { body: object(content[type]).schema ?? {} }) };
  return {
    url,
    method: method === "post" ? undefined : method.toUpperCase(),
    contentType: type === "application/json" ? undefined : type,
    schema: { components: document.components, type: "object", properties, required: Object.keys(properties) },
  };
}

function isAt(path: string, pathname: string): boolean {
  const [wanted, given] = [path, pathname].map((each) => each.split("/").filter(Boolean));
  return (
    wanted?.length === given?.length && (wanted ?? []).every((part, at) => part.startsWith("{") || part === given?.[at])
  );
}

/** The operations at `target`, or, if that is only an origin, those that look like a chat's. */
export function shapesIn(document: JsonObject, documentUrl: URL, target: string): RequestShape[] {
  const { origin, pathname } = new URL(target);
  const mount = documentUrl.pathname.replace(/\/[^/]*$/, "");
  const operations = METHODS.flatMap((method) =>
    Object.entries(object(document.paths)).flatMap(([path, item]) =>
      path.startsWith("/") && method in object(item) ? { path, method, item: object(item) } : [],
    ),
  );
  const given = operations
    .filter(({ path }) => isAt(path, pathname) || isAt(mount + path, pathname))
    .map(({ item, method }) => shapeOf(document, item, method, target));
  if (pathname !== "/") return given;
  const others = operations
    .filter(({ path }) => CHAT_ROUTE.test(path) && !CHANGES.test(path))
    .sort((a, b) => Number(/chat/i.test(b.path)) - Number(/chat/i.test(a.path)))
    .map(({ item, method, path }) => shapeOf(document, item, method, origin + path.replace(PARAMETER, CONVERSATION)));
  const takesMessage = (shape: RequestShape) => !shape.method || messageLeaves(shape).some(hasMessageName);
  return [...given, ...others].filter(takesMessage).slice(0, MOST_ROUTES);
}
