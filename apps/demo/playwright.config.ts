import { defineConfig } from '@playwright/test';
import { BROWSERS } from '../../.ci/browsers';

const PORT = Number(process.env.LIGHTS_PORT ?? 4317);
const SUB_PATH = '/games/lights/';
// Not `dist`, which a full build shares with Storybook.
const SITE = 'node_modules/.site';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  // A journey that passes at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  use: {
    baseURL: `http://localhost:${PORT}${SUB_PATH}`,
    // Only the offline journey needs it, and each install fetches the whole site.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [
    {
      name: 'Chromium',
      use: { ...BROWSERS.Chromium, permissions: ['clipboard-read', 'clipboard-write'] },
    },
    {
      name: 'WebKit',
      use: BROWSERS.WebKit,
      testMatch: '{fit,play,games,craps,playground}.spec.ts',
    },
    { name: 'Firefox', use: BROWSERS.Firefox, grep: /scrolls sideways|no-guess game is won/ },
  ],
  webServer: {
    command: `npx vite build --outDir ${SITE} --logLevel error && npx vite preview --outDir ${SITE} --base ${SUB_PATH} --port ${PORT} --strictPort`,
    port: PORT,
    timeout: 180_000,
  },
});
