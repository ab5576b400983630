import type { LaunchOptions } from 'playwright';
import which from 'which';

/** A browser from the PATH. Where there is none, Playwright falls back on its own download. */
const onPath = (name: string): string | undefined =>
  which.sync(name, { nothrow: true }) ?? undefined;

export const chromium: LaunchOptions = { executablePath: onPath('chromium') };

const firefoxPath = onPath('firefox-esr');
export const firefox: LaunchOptions = firefoxPath
  ? { channel: 'moz-firefox', executablePath: firefoxPath }
  : {};

/** What a Playwright project uses to run in each browser. For WebKit, see `webkit.ts`. */
export const BROWSERS = {
  Chromium: { browserName: 'chromium', launchOptions: chromium },
  Firefox: { browserName: 'firefox', channel: firefox.channel, launchOptions: firefox },
} as const;

/** What every Playwright suite keeps to. */
export const LIMITS = {
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
};
