// Playwright's own WebKit is a patched build that is in no package registry. So the journeys in
// `webkit.spec.ts` files drive WebKitGTK through Selenium, and Playwright only runs and checks them.
import { test as base, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { Builder, type WebDriver, type WebElement } from 'selenium-webdriver';

export { expect };
export { Key } from 'selenium-webdriver';

const HOST = '127.0.0.1';
const PATIENCE_MS = 20_000;

/** WebKit's one tab. Its selectors also look inside shadow roots. */
class Tab {
  constructor(
    readonly driver: WebDriver,
    readonly baseURL: string | undefined,
  ) {}

  /** The window cannot be as narrow as a phone, so a page with a `size` goes into a frame. */
  async open(path: string, size?: { width: number; height: number }): Promise<void> {
    await this.expectNoFaults();
    const src = new URL(path, this.baseURL).href;
    await this.driver.get('about:blank');
    if (size) {
      const frame = await this.driver.executeScript<WebElement>(addFrame, { ...size, src });
      await this.driver.switchTo().frame(frame);
    } else await this.driver.get(src);
    await this.run(noteFaults);
  }

  /** Runs a self-contained function in the page. */
  run<Value>(script: () => Value): Promise<Value> {
    return this.driver.executeScript(script);
  }

  /** Runs a self-contained function on all the elements that match now. */
  runOn<Value>(selector: string, script: (elements: Element[]) => Value): Promise<Value> {
    return this.driver.executeScript(`return (${script})((${queryDeep})(arguments[0]))`, selector);
  }

  /** Waits for the first match. */
  find(selector: string): Promise<WebElement> {
    const first = (): Promise<unknown> => this.runOn(selector, (elements) => elements[0]);
    return this.driver.wait<WebElement>(first, PATIENCE_MS, `Nothing matches ${selector}`, 50);
  }

  async click(selector: string): Promise<void> {
    await (await this.find(selector)).click();
  }

  /** Presses each key in turn, wherever the focus is. */
  press(...keys: string[]): Promise<void> {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** WebDriver runs no script before a page's own, so faults are noted from its `load` on. */
  async expectNoFaults(): Promise<void> {
    expect(await this.run(() => (window as { faults?: string[] }).faults ?? [])).toEqual([]);
  }
}

function addFrame(attributes: object): Promise<HTMLElement> {
  const frame = Object.assign(document.createElement('iframe'), attributes);
  document.body.append(frame);
  return new Promise((resolve) => frame.addEventListener('load', () => resolve(frame)));
}

function queryDeep(selector: string): Element[] {
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  return within(document);
}

function noteFaults(): void {
  const faults: string[] = [];
  const note = (...parts: unknown[]): number => faults.push(parts.join(' '));
  Object.assign(window, { faults });
  Object.assign(console, { error: note, warn: note });
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Each journey has a browser of its own, and fails on any error or warning in the page. */
export const test = base.extend<{ tab: Tab }>({
  tab: async ({ baseURL }, run) => {
    const screen = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1600x1200x24'], {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });
    const [display] = await once(screen.stdio[3] as Readable, 'data');
    const port = await freePort();
    const address = `http://${HOST}:${port}`;
    const server = spawn('WebKitWebDriver', [`--port=${port}`, `--host=${HOST}`], {
      stdio: 'ignore',
      // Without a graphics card, compositing is only slower.
      env: { ...process.env, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    });
    let driver: WebDriver | undefined;
    try {
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: PATIENCE_MS });
      // Given a server, Selenium looks for no browser or driver of its own.
      driver = await new Builder().usingServer(address).forBrowser('MiniBrowser').build();
      await driver.manage().window().setRect({ width: 1280, height: 1100 });
      const tab = new Tab(driver, baseURL);
      await run(tab);
      await tab.expectNoFaults();
    } finally {
      await Promise.allSettled([driver?.quit()]);
      server.kill();
      screen.kill();
    }
  },
});
