import { defineConfig } from '@playwright/test';
import { BROWSERS, LIMITS } from '../../.ci/browsers';

const PORT = Number(process.env.LIGHTS_PORT ?? 4317);
const SUB_PATH = '/games/lights/';
// Not `dist`, which a full build shares with Storybook.
const SITE = 'node_modules/.site';
const IN_WEBKIT = 'webkit.spec.ts';

export default defineConfig({
  ...LIMITS,
  testDir: 'e2e',
  outputDir: 'test-results',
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
      testIgnore: IN_WEBKIT,
    },
    {
      name: 'Firefox',
      use: BROWSERS.Firefox,
      testIgnore: IN_WEBKIT,
      grep: /scrolls sideways|no-guess game is won/,
    },
    { name: 'WebKit', testMatch: IN_WEBKIT },
  ],
  webServer: {
    command: `npx vite build --outDir ${SITE} --logLevel error && npx vite preview --outDir ${SITE} --base ${SUB_PATH} --port ${PORT} --strictPort`,
    port: PORT,
    timeout: 180_000,
  },
});
