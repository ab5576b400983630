// A site of plain HTML under a strict policy, with the tags' folder on a second origin.
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname, join } from 'node:path';

export const PAGES_PORT = 4614;
export const SCRIPTS = 'http://127.0.0.1:4615';

const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.html': 'text/html',
};
const POLICY = `default-src 'self'; script-src 'self' ${SCRIPTS}`;

function serve(port: number, read: (url: URL) => Promise<string | Buffer>): Server {
  return createServer(async (request, response) => {
    const url = new URL(request.url as string, SCRIPTS);
    const body = await read(url).catch(() => undefined);
    const workers = url.searchParams.get('workers') ?? `'self' blob: ${SCRIPTS}`;
    const images = url.searchParams.get('images') ?? "'self'";
    response.writeHead(body === undefined ? 404 : 200, {
      'Content-Type': `${TYPES[extname(url.pathname)]}; charset=utf-8`,
      'Access-Control-Allow-Origin': '*',
      'Content-Security-Policy': `${POLICY}; worker-src ${workers}; img-src ${images}`,
    });
    response.end(body);
  }).listen(port, '127.0.0.1');
}

/** `/page.html?body=...` is a page with that body. */
export function serveTags(dist: string): Server[] {
  async function readPage({ pathname, searchParams }: URL): Promise<string | Buffer> {
    if (pathname.startsWith('/lights/'))
      return readFile(join(dist, pathname.slice('/lights'.length)));
    if (pathname === '/favicon.ico') return '';
    const page = await readFile(join(import.meta.dirname, 'sites/tags', pathname), 'utf8');
    return page.replace('<main>', () => `<main>${searchParams.get('body') ?? ''}`);
  }

  return [
    serve(PAGES_PORT, readPage),
    serve(Number(new URL(SCRIPTS).port), ({ pathname }) => readFile(join(dist, pathname))),
  ];
}
