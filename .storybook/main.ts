import type { StorybookConfig } from '@storybook/react-vite';
import tailwind from '@tailwindcss/vite';
import { mergeConfig } from 'vite';
import { sources } from '../.ci/sources.ts';
import { gameProps } from './gameProps.ts';

export default {
  framework: '@storybook/react-vite',
  stories: ['../packages/react/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The props come from `gameProps`, which reads them as the HTML tags' build does.
  typescript: { reactDocgen: false },
  viteFinal: (config) =>
    mergeConfig(config, { plugins: [gameProps, tailwind()], resolve: { alias: sources } }),
} satisfies StorybookConfig;
