import { create, PRESETS, range, statesOf as statesOfCell } from '@lights/core';
import { THEMES } from '@lights/react';
import * as v from 'valibot';
import { presetOf } from '../play/variants';
import { openSetting } from '../storage/shelf';
import { EXHIBITS, type Exhibit } from './exhibits';

export const PARTS = ['stats', 'status', 'toolbar'] as const;

/** For each game, a text for each of its states. An empty one leaves the theme's look. */
const Paints = v.record(v.string(), v.record(v.string(), v.string()));

const DesignSchema = v.object({
  game: v.picklist(Object.keys(EXHIBITS) as (keyof typeof EXHIBITS)[]),
  variant: v.picklist(['simple', ...PRESETS]),
  theme: v.picklist(THEMES),
  seeded: v.boolean(),
  hide: v.array(v.picklist(PARTS)),
  colors: Paints,
  images: Paints,
});

export type Design = v.InferOutput<typeof DesignSchema>;

export const FIRST_DESIGN: Design = {
  game: 'toggle',
  variant: 'classic',
  theme: 'neon',
  seeded: true,
  hide: [],
  colors: {},
  images: {},
};

export const design = openSetting('playground', DesignSchema, FIRST_DESIGN);

export function statesOf({ game, variant }: Design): Exhibit['states'] {
  const states =
    game === 'toggle' ? statesOfCell(create({ preset: presetOf(variant), seed: 0 }), 0) : 0;
  return states > 2
    ? range(states).map((state) => [state, `State ${state}`])
    : EXHIBITS[game].states;
}

type Prop = string | readonly (string | undefined)[];

/** The one set of props from which both the preview and the JSX are made. */
export function propsOf(chosen: Design): Record<string, Prop> {
  const { game, variant, theme, seeded, hide } = chosen;
  function byState(paints: Design['colors']): Prop {
    const list: string[] = [];
    for (const [state] of statesOf(chosen))
      if (paints[game]?.[state]) list[state] = paints[game][state];
    return [...list];
  }
  const props = {
    preset: (game === 'toggle' && presetOf(variant)) || '',
    seed: seeded ? 'my-site' : '',
    theme,
    colors: byState(chosen.colors),
    images: byState(chosen.images),
    hide,
  };
  return Object.fromEntries(Object.entries(props).filter(([, value]) => value.length));
}

function attribute([name, value]: [string, Prop]): string {
  // A plain string is always a name of ours. What a user typed goes in a list, as a literal.
  if (typeof value === 'string') return `${name}="${value}"`;
  const items = value.map((item) => JSON.stringify(item)?.replaceAll('<', '\\x3c') ?? 'undefined');
  return `${name}={[${items.join(', ')}]}`;
}

export function jsxOf(chosen: Design): string {
  const { tag } = EXHIBITS[chosen.game];
  return [
    `import { ${tag} } from "@lights/react";`,
    'import "@lights/react/styles.css";',
    '',
    'export default function MyGame() {',
    '  return (',
    `    <${tag}`,
    ...Object.entries(propsOf(chosen)).map((prop) => `      ${attribute(prop)}`),
    '    />',
    '  );',
    '}',
    '',
  ].join('\n');
}
