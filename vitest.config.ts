import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { chromium } from './.ci/browsers.ts';
import { seventhGame } from './.ci/seventhGame.ts';
import { sources, sourcesInNode } from './.ci/sources.ts';
import { gameProps } from './.storybook/gameProps.ts';

const inChromium = (): BrowserConfigOptions => ({
  enabled: true,
  headless: true,
  screenshotFailures: false,
  viewport: { width: 1100, height: 900 },
  provider: playwright({ launchOptions: chromium }),
  instances: [{ browser: 'chromium' }],
});

const inJsdom = {
  environment: 'jsdom',
  include: ['packages/react/src/**/*.test.{ts,tsx}'],
  exclude: ['**/*.browser.test.*'],
  setupFiles: ['packages/react/src/testing/setup.ts'],
};

const react18 = (name: string): string =>
  join(import.meta.dirname, 'apps/embed/node_modules', name);

export default defineConfig({
  plugins: [seventhGame],
  resolve: { alias: sourcesInNode, dedupe: ['react', 'react-dom'] },
  test: {
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['{packages/core,apps/bench}/src/**/*.test.ts'],
          setupFiles: ['packages/core/src/testing/setup.ts'],
        },
      },
      { extends: true, test: { name: 'react', ...inJsdom } },
      {
        extends: true,
        resolve: {
          alias: {
            react: react18('react'),
            'react-dom': react18('react-dom'),
            // Its CommonJS build would load React 19 behind the aliases' back.
            '@testing-library/react': '@testing-library/react/dist/@testing-library/react.esm.js',
          },
        },
        test: {
          name: 'react-18',
          ...inJsdom,
          server: { deps: { inline: [/testing-library.react/] } },
        },
      },
      {
        extends: true,
        test: { name: 'demo', environment: 'jsdom', include: ['apps/demo/src/**/*.test.{ts,tsx}'] },
      },
      {
        extends: true,
        plugins: [gameProps],
        test: { name: 'controls', environment: 'jsdom', include: ['.storybook/*.test.tsx'] },
      },
      {
        extends: true,
        resolve: { alias: sources },
        optimizeDeps: { entries: ['packages/react/src/**/*.browser.test.tsx'] },
        test: {
          name: 'browser',
          include: ['packages/react/src/**/*.browser.test.tsx'],
          setupFiles: ['packages/react/src/testing/setup.ts', 'packages/react/src/styles.css'],
          browser: inChromium(),
        },
      },
      {
        extends: true,
        plugins: [storybookTest()],
        test: { name: 'stories', browser: inChromium() },
      },
    ],
  },
});
