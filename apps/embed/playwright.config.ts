import { defineConfig, type Project } from '@playwright/test';
import { BROWSERS, LIMITS } from '../../.ci/browsers';
import { PORTS } from './install';

function project(
  site: keyof typeof PORTS,
  browser: keyof typeof BROWSERS,
  testMatch: string,
): Project {
  const baseURL = `http://localhost:${PORTS[site]}`;
  return { name: `${site}, ${browser}`, testMatch, use: { ...BROWSERS[browser], baseURL } };
}

export default defineConfig({
  ...LIMITS,
  testDir: 'specs',
  globalSetup: './install.ts',
  fullyParallel: true,
  // The site from tarballs has React 19, and the one from git React 18.
  projects: [
    { name: 'packages', testMatch: '{packages,floor}.spec.ts', timeout: 300_000 },
    project('next', 'Chromium', 'next.spec.ts'),
    project('leaderboard', 'Chromium', 'leaderboard.spec.ts'),
    project('vue', 'Chromium', 'vue.spec.ts'),
    project('react', 'Chromium', 'react.spec.ts'),
    project('tailwind', 'Chromium', 'tailwind.spec.ts'),
    project('git', 'Chromium', 'vite/{play,ends}.spec.ts'),
    project('tarballs', 'Chromium', 'vite/*.spec.ts'),
    project('tarballs', 'Firefox', 'vite/{play,hosts}.spec.ts'),
    project('tags', 'Chromium', 'tags/*.spec.ts'),
    project('tags', 'Firefox', 'tags/{play,change}.spec.ts'),
    { name: 'WebKit', testMatch: 'webkit.spec.ts' },
  ],
});
