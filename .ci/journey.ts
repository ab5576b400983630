import { test as base } from '@playwright/test';
import { launchWebKit } from './webkit/browser';

/** Only Chromium can be told to let a test read the clipboard. */
function keepClipboardInPage(): void {
  let kept = '';
  Object.assign(navigator.clipboard ?? {}, {
    writeText: async (text: string) => (kept = text),
    readText: async () => kept,
  });
}

/** Playwright's `test`, which also runs in WebKit. A journey that needs more than its driver has is skipped there. */
export const test = base.extend({
  browser: [
    async ({ playwright, browserName }, run) => {
      const browser = await (browserName === 'webkit'
        ? launchWebKit()
        : playwright[browserName].launch());
      await run(browser);
      await browser.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  context: async ({ browser, browserName, baseURL, viewport, hasTouch }, run) => {
    const context = await browser.newContext({ baseURL, viewport, hasTouch });
    if (browserName !== 'chromium') await context.addInitScript(keepClipboardInPage);
    await run(context);
    await context.close();
  },
  page: async ({ context }, run) => run(await context.newPage()),
});
