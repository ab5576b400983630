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
