import { PATTERNS } from '@lights/core';

/** These props also take lists, so the generated controls would be JSON editors. */
export const argTypes = {
  pattern: { control: 'select', options: PATTERNS },
  face: { control: 'select', options: ['lamp', 'dial', 'arrow'] },
  goal: { control: 'select', options: ['same', 'off', 'on'] },
} as const;
