import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sources } from '../../.ci/sources.ts';

export default defineConfig({
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  resolve: { alias: sources },
  plugins: [react()],
});
