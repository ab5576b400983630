import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sources } from '../../.ci/sources.ts';
import { builtOnVisit } from '../../build/builtOnVisit.ts';
import { oldestBrowsers } from '../../build/floor.ts';
import { player } from '../../build/player.ts';

const INK = '#0b0d13';

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  resolve: {
    alias: [
      ...sources,
      // The sniffer of XML files needs only the names of encodings, and not 86 kB of their tables.
      { find: '@exodus/bytes/encoding.js', replacement: '@exodus/bytes/encoding-lite.js' },
    ],
  },
  build: { target: oldestBrowsers, modulePreload: { polyfill: false } },
  plugins: [
    react(),
    player(),
    builtOnVisit('storybook', 'Storybook'),
    builtOnVisit('guide', 'the guide'),
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'Lights',
        short_name: 'Lights',
        description: 'Lights Out, its solver, and five more small games.',
        background_color: INK,
        theme_color: INK,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        // Not Storybook or the guide, which are large and no part of playing.
        globPatterns: ['*.{html,svg}', 'registerSW.js', 'assets/*', 'scenes/*'],
        // Routes are in the hash, so there is no other page to answer for, Storybook least of all.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        // A new release still waits for the old one's tabs to close: they may yet load its pages.
        clientsClaim: true,
      },
    }),
  ],
});
