// A plain static host on loopback, with the built site under a sub-path.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const BUILT = join(import.meta.dirname, "../../../build/web");
const PATH = "/year-7/puzzles/";
// Some hosts know no type for WebAssembly, so this one does not either.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export async function startHost() {
  const names = readdirSync(BUILT, { recursive: true });
  const files = new Map(
    names
      .filter((name) => statSync(join(BUILT, name)).isFile())
      .map((name) => [name, readFileSync(join(BUILT, name))]),
  );
  const served = new Set();
  const server = createServer(({ url }, response) => {
    const name = url.startsWith(PATH) && (url.slice(PATH.length) || "index.html");
    if (!files.has(name)) return response.writeHead(404).end();
    served.add(name);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${PATH}`, files, served, stop };
}
