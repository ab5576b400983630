// As much of Playwright's browser, context and page as WebDriver can give. Playwright's own WebKit
// is a patched build, which is in no package registry.
import type { Browser, BrowserContextOptions } from '@playwright/test';
import { startDriver, until } from './driver';
import { Finder, skipWhatIsMissing, unsupported, type Locator } from './locator';
import { newTraffic, OWN_PATH, startProxy, type Traffic } from './proxy';
import { Tab, type Size } from './tab';

type Script = string | ((arg: never) => unknown);
type Listener = (value: never) => void;

const codeOf = (script: Script, arg: unknown): string =>
  typeof script === 'string' ? script : `(${script})(${JSON.stringify(arg)})`;

class Page extends Finder {
  readonly _apiName = 'Page';
  readonly keyboard = skipWhatIsMissing('keyboard', {
    press: (keys: string) => this.tab.press(keys),
  });

  constructor(
    tab: Tab,
    readonly traffic: Traffic,
    readonly baseURL: string | undefined,
  ) {
    super(tab);
  }

  url = (): string => this.tab.url;
  goBack = (): Promise<void> => this.tab.go(-1);
  goForward = (): Promise<void> => this.tab.go(1);
  reload = (): Promise<void> => this.tab.reload();
  goto = (url: string): Promise<void> => this.tab.goto(new URL(url, this.baseURL).href);
  setViewportSize = (size: Size): Promise<void> => this.tab.resize(size);
  evaluate = (script: Script, arg?: unknown): Promise<unknown> =>
    typeof script === 'string'
      ? unsupported('a script given as text')
      : this.tab.evaluate(codeOf(script, arg));
  waitForFunction = (script: Script, arg?: unknown): Promise<unknown> =>
    until(`${script}`, () => this.evaluate(script, arg));
  /** For the matchers of the address and the title. */
  mainFrame = (): Locator => this.locator(':root');
  context = (): object => skipWhatIsMissing('context', { _options: { baseURL: this.baseURL } });

  async addInitScript(script: Script, arg?: unknown): Promise<void> {
    this.traffic.scripts.push(codeOf(script, arg));
  }

  async emulateMedia(media: Record<string, string>): Promise<void> {
    const always: Record<string, string> = { reducedMotion: 'reduce', colorScheme: 'light' };
    for (const [name, value] of Object.entries(media)) {
      if (value !== always[name]) unsupported(`${name}: ${value}`);
    }
  }

  on(event: string, listener: Listener): void {
    if (!['request', 'pageerror', 'console'].includes(event)) unsupported(`the event "${event}"`);
    this.traffic.events.on(event, listener as () => void);
  }
}

export async function launchWebKit(): Promise<Browser> {
  let traffic = newTraffic();
  const proxy = await startProxy(() => traffic);
  const tab = new Tab(await startDriver(proxy.port));
  let hasContext = false;

  async function newContext(options: BrowserContextOptions): Promise<object> {
    if (hasContext) unsupported('a second context');
    if (options.hasTouch) unsupported('touch');
    const page = skipWhatIsMissing('page', new Page(tab, traffic, options.baseURL));
    await tab.resize(options.viewport ?? { width: 1280, height: 720 });
    // A service worker would outlast the test, and bypass the proxy.
    await page.addInitScript('delete Navigator.prototype.serviceWorker');
    const unopened = [page];
    hasContext = true;
    return skipWhatIsMissing('context', {
      newPage: async () => unopened.pop() ?? unsupported('a second page'),
      addInitScript: (script: Script, arg?: unknown) => page.addInitScript(script, arg),
      on(event: string, listener: (value: unknown) => void) {
        if (event === 'weberror') page.on('pageerror', (error) => listener({ error: () => error }));
        else page.on(event, listener);
      },
      // Starting the browser again for each test would take longer than most tests.
      async close() {
        await tab.goto('about:blank');
        for (const origin of traffic.origins) {
          await tab.driver.send('url', { url: origin + OWN_PATH });
          await tab.evaluate('[localStorage.clear(), sessionStorage.clear()]');
        }
        await tab.goto('about:blank');
        traffic = newTraffic();
        hasContext = false;
      },
    });
  }

  const close = (): Promise<void> => tab.driver.stop().finally(proxy.stop);
  return skipWhatIsMissing('browser', { newContext, close }) as unknown as Browser;
}
