import { defineConfig } from '@playwright/test';
import { BROWSERS, LIMITS } from '../../.ci/browsers';

const PORT = Number(process.env.LIGHTS_PORT ?? 4318);
const SUB_PATH = '/games/lights/guide/';
const SITE = 'apps/guide/node_modules/.site';

export default defineConfig({
  ...LIMITS,
  testDir: 'e2e',
  outputDir: 'test-results',
  fullyParallel: true,
  use: {
    ...BROWSERS.Chromium,
    baseURL: `http://localhost:${PORT}${SUB_PATH}`,
    viewport: { width: 320, height: 640 },
    permissions: ['clipboard-read', 'clipboard-write'],
    contextOptions: { reducedMotion: 'reduce' },
  },
  webServer: {
    cwd: '../..',
    command: `npx tsx apps/guide/src/build.ts ${SITE} && npx vite preview --outDir ${SITE} --base ${SUB_PATH} --port ${PORT} --strictPort`,
    port: PORT,
    timeout: 300_000,
  },
});
