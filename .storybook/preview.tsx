import '@lights/react/styles.css';
import type { Preview } from '@storybook/react-vite';
import { argTypesOf } from './controls.ts';
import { UntilMended } from './UntilMended.tsx';

export default {
  tags: ['autodocs'],
  argTypesEnhancers: [argTypesOf],
  decorators: [
    (Story, { args, initialArgs }) => (
      <UntilMended args={args} initialArgs={initialArgs}>
        <Story />
      </UntilMended>
    ),
  ],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: { source: { excludeDecorators: true } },
    // A spy's minified name means nothing in "Show code".
    jsx: { functionValue: () => '() => {}' },
    options: { storySort: { order: ['Toggle puzzle', ['Use', 'Themes', 'Variants']] } },
  },
} satisfies Preview;
