import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import sirv from 'sirv';
import { SERVED_POLICY } from './content-policy.ts';
import type { FoundFile } from './find-files.ts';

export const ADDRESS = '127.0.0.1';
/** Under any other name, a web site has pointed its own domain here to read the files. A tunnel may change the port. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

function answer(response: ServerResponse, status: number, body: string, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' }).end(body);
}

/** The bytes as they are now, and as they are stored: the page unzips a `.gz` itself. */
async function sendFile(response: ServerResponse, { location, path }: FoundFile): Promise<void> {
  const file = await open(location).catch(() => undefined);
  if (!file) return answer(response, 404, `${path} can no longer be read.`);
  response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' });
  await pipeline(file.createReadStream(), response);
}

/** Serves the dashboard in the folder `site`, and `files`, which `opened.json` lists, to this machine alone. */
export async function serve(site: string, files: FoundFile[], port: number): Promise<Server> {
  const sendApp = sirv(site, { dev: true, etag: true });
  // A file is known by its number, so no part of a URL ever becomes a path.
  const fileAt = new Map(files.map((file, at) => [`/opened/${at}`, file]));
  const opened = JSON.stringify({
    files: Array.from(fileAt, ([url, { path, encoding }]) => ({ path, encoding, url: url.slice(1) })),
  });

  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('Content-Security-Policy', SERVED_POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    if (!OWN_HOST.test(request.headers.host ?? '')) return answer(response, 403, `Use the address ${ADDRESS}.`);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return answer(response.setHeader('Allow', 'GET, HEAD'), 405, 'Files are only read here.');
    }
    const [url] = (request.url ?? '/').split('?');
    if (url === '/opened.json') return answer(response, 200, opened, 'application/json');
    const file = fileAt.get(url);
    if (file) return sendFile(response, file);
    sendApp(request, response, () => answer(response, 404, 'Not found.'));
  };

  const server = createServer((request, response) => respond(request, response).catch(() => response.destroy()));
  await once(server.listen(port, ADDRESS), 'listening');
  return server;
}
