// Serves dist/ from a sub-path on this machine, as a course site or GitHub Pages would.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist/", import.meta.url));

const SUB_PATH = "/course/queens";

/**
 * @typedef {object} Site
 * @property {string} url The folder that holds the app, with a closing slash.
 * @property {(html: string, headers?: Record<string, string>) => string} add Serves a page beside the app, and gives its address.
 * @property {() => void} close
 */

/** @returns {Promise<Site>} */
export async function serveSite() {
  const files = sirv(DIST, { dev: true });
  /** @type {Map<string, { html: string, headers: Record<string, string> }>} */
  const pages = new Map();
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    request.url = request.url.slice(SUB_PATH.length);
    const page = pages.get(request.url.slice(1).split("?")[0]);
    if (!page) return files(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers }).end(page.html);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const url = `http://127.0.0.1:${port}${SUB_PATH}/`;
  return {
    url,
    add(html, headers = {}) {
      const name = `host-${pages.size}.html`;
      pages.set(name, { html, headers });
      return url + name;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
