// Starts WebKitGTK on a display of its own, and speaks WebDriver to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

export interface Driver {
  /** Posts one of the session's commands. */
  readonly send: <Value = void>(command: string, body?: object) => Promise<Value>;
  readonly stop: () => Promise<void>;
}

/** Tries until `attempt` gives something. */
export async function until<Value>(
  what: string,
  attempt: () => Promise<Value | false | null | undefined>,
): Promise<Value> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await setTimeout(40)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startDriver(proxyPort: number): Promise<Driver> {
  const screen = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1600x1200x24'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const [display] = (await once(screen.stdio[3] as Readable, 'data')) as [Buffer];
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${display.toString().trim()}`,
      // Its `gtk-3.0/settings.ini` asks for reduced motion.
      XDG_CONFIG_DIRS: join(import.meta.dirname, 'desktop'),
      // Without a graphics card, compositing is only slower.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver, ${value.error}: ${value.message}`);
    return value;
  }

  function kill(): void {
    driver.kill();
    screen.kill();
  }

  process.once('exit', kill);
  await until('WebKitWebDriver', () => call('GET', 'status').catch(() => undefined));
  const proxy = { proxyType: 'manual', httpProxy: `127.0.0.1:${proxyPort}` };
  const { sessionId } = await call<{ sessionId: string }>('POST', 'session', {
    capabilities: { alwaysMatch: { proxy, timeouts: { script: 60_000 } } },
  });
  return {
    send: (command, body = {}) => call('POST', `session/${sessionId}/${command}`, body),
    stop: () => call<void>('DELETE', `session/${sessionId}`).finally(kill),
  };
}
