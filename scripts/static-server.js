// A static server on loopback, for the tests and the benchmark.
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
  ".json": "application/json",
};

/**
 * @param {Record<string, string[]>} folders Each address prefix with the folders behind it. It may be added to later.
 * @param {Map<string, {body: string | Uint8Array, headers?: Record<string, string>}>} pages Served before any folder.
 * @param {Map<string, Buffer>} [gzipped] If given, scripts are sent gzipped, as a real host sends them, and are kept here.
 */
export async function serve(folders, pages = new Map(), gzipped = undefined) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const candidates = Object.entries(folders).filter(([prefix]) => path.startsWith(prefix));
    const files = candidates.flatMap(([prefix, behind]) =>
      behind.map((folder) => join(folder, path.slice(prefix.length))),
    );
    const file = files.find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
    const body = pages.get(path)?.body ?? (file && (await readFile(file)));
    const status = body ? 200 : path === "/favicon.ico" ? 204 : 404;
    if (gzipped && body && path.endsWith(".js")) {
      if (!gzipped.has(path)) gzipped.set(path, gzipSync(body));
      response.writeHead(200, { "content-type": TYPES[".js"], "content-encoding": "gzip" }).end(gzipped.get(path));
      return;
    }
    response.writeHead(status, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      ...pages.get(path)?.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
