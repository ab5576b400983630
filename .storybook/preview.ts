import { THEMES } from '@lights/react';
import '@lights/react/styles.css';
import type { Preview } from '@storybook/react-vite';

export default {
  tags: ['autodocs'],
  argTypes: { theme: { control: 'select', options: THEMES }, seed: { control: 'text' } },
  parameters: {
    a11y: { test: 'error' },
    options: { storySort: { order: ['Toggle puzzle', ['Use', 'Themes', 'Variants']] } },
  },
} satisfies Preview;
