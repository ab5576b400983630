import { defineConfig } from '@playwright/test';
import { chromium, firefox } from '../../.ci/browsers';
import { PORTS } from './install';

const at = (port: number): string => `http://localhost:${port}`;
const inChromium = { browserName: 'chromium', launchOptions: chromium } as const;

export default defineConfig({
  testDir: 'specs',
  globalSetup: './install.ts',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  projects: [
    { name: 'packages', testMatch: 'packages.spec.ts' },
    { name: 'next', testMatch: 'next.spec.ts', use: { ...inChromium, baseURL: at(PORTS.next) } },
    {
      name: 'tarballs, React 19, Chromium',
      testMatch: 'vite/*.spec.ts',
      use: { ...inChromium, baseURL: at(PORTS.tarballs) },
    },
    {
      name: 'git, React 18, Chromium',
      testMatch: 'vite/play.spec.ts',
      use: { ...inChromium, baseURL: at(PORTS.git) },
    },
    {
      name: 'tarballs, React 19, Firefox',
      testMatch: 'vite/{play,hosts}.spec.ts',
      use: {
        browserName: 'firefox',
        channel: firefox.channel,
        launchOptions: firefox,
        baseURL: at(PORTS.tarballs),
      },
    },
  ],
});
