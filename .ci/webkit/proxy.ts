// WebDriver tells nothing of requests or errors, and runs no script before a page's own. So the
// browser gets every page through this proxy, which adds a script to each.
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** Under this path, on any origin, the proxy answers for itself. */
export const OWN_PATH = '/__webkit/';

export interface Traffic {
  /** `request`, `pageerror` and `console`, as Playwright's page has them. */
  readonly events: EventEmitter;
  readonly scripts: string[];
  /** Those that have served a page, and so may have stored something. */
  readonly origins: Set<string>;
}

function reportFaults(address: string): void {
  const report = (type: string, text: unknown): boolean =>
    navigator.sendBeacon(address, JSON.stringify({ type, text: `${text}` }));
  addEventListener('error', ({ message }) => report('pageerror', message));
  addEventListener('unhandledrejection', ({ reason }) => report('pageerror', reason));
  console.error = (...parts) => report('error', parts.join(' '));
  console.warn = (...parts) => report('warning', parts.join(' '));
}

export const newTraffic = (): Traffic => ({
  events: new EventEmitter(),
  scripts: [`(${reportFaults})('${OWN_PATH}report')`],
  origins: new Set(),
});

async function answerOwn(url: URL, request: IncomingMessage, traffic: Traffic): Promise<Response> {
  if (url.pathname.endsWith('report')) {
    const fault = JSON.parse(await text(request)) as { type: string; text: string };
    if (fault.type === 'pageerror') traffic.events.emit('pageerror', new Error(fault.text));
    else traffic.events.emit('console', { type: () => fault.type, text: () => fault.text });
  }
  return url.pathname.endsWith('.js')
    ? new Response(traffic.scripts.join(';\n'), { headers: { 'content-type': 'text/javascript' } })
    : new Response('<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">', {
        headers: { 'content-type': 'text/html' },
      });
}

async function forward(url: URL, request: IncomingMessage, traffic: Traffic): Promise<Response> {
  traffic.events.emit('request', { url: () => url.href });
  if (!['localhost', '127.0.0.1'].includes(url.hostname)) throw new Error('Not a test site');
  const response = await fetch(url, { headers: { accept: request.headers.accept ?? '*/*' } });
  if (!response.headers.get('content-type')?.includes('html')) return response;
  traffic.origins.add(url.origin);
  const script = `<script src="${OWN_PATH}first.js?${Math.random()}"></script>`;
  return new Response((await response.text()).replace('<head>', `<head>${script}`), response);
}

export async function startProxy(
  current: () => Traffic,
): Promise<{ port: number; stop: () => void }> {
  async function handle(request: IncomingMessage, reply: ServerResponse): Promise<void> {
    const url = new URL(request.url as string);
    const answer = url.pathname.startsWith(OWN_PATH) ? answerOwn : forward;
    const response = await answer(url, request, current());
    const kept = [...response.headers].filter(([name]) =>
      /^(content-type|content-security-policy|access-control-.*)$/.test(name),
    );
    reply.writeHead(response.status, Object.fromEntries(kept));
    reply.end(Buffer.from(await response.arrayBuffer()));
  }

  const server = createServer((request, reply) =>
    handle(request, reply).catch(() => reply.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    stop: () => server.close().closeAllConnections(),
  };
}
