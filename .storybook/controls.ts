import type { Locale } from '@lights/react';
import type { Args, StrictArgTypes } from 'storybook/internal/types';
import type { DescribedProp } from '../build/props.ts';
import { GAMES, type GameControls } from './games.ts';

type ArgType = Omit<StrictArgTypes[string], 'name'>;

const FILES = import.meta.glob<Locale>('../packages/react/src/locales/??.ts', {
  eager: true,
  import: 'default',
});
const LOCALES = Object.fromEntries(Object.values(FILES).map((locale) => [locale.lang, locale]));

/** Each of these hands over a whole game, which no control can edit and no option changes. */
const WHOLE_GAMES = ['session', 'value', 'defaultValue', 'code'];

const NO_CONTROL: ArgType = { control: { disable: true } };

/** A control that has no wrong value to start from. */
function controlOf(prop: DescribedProp, { ranges }: GameControls, start: unknown): ArgType {
  const { name, kinds, words, listWords } = prop;
  const type = { name: 'string' } as const;
  if (name === 'locale') {
    return { type, control: { type: 'select' }, options: Object.keys(LOCALES), mapping: LOCALES };
  }
  if (listWords) {
    const list = { name: 'array', value: type } as const;
    return { type: list, control: { type: 'inline-check' }, options: listWords };
  }
  // An editor with nothing to edit would start from `{}`, so it needs the story's own value.
  if (start && typeof start === 'object') return { control: { type: 'object' } };
  if (name in ranges) {
    const [min, max] = ranges[name];
    return { type: { name: 'number' }, control: { type: 'range', min, max, step: 1 } };
  }
  if (words) {
    // Only the cube's own net can be drawn as a cube.
    const options = name === 'positions' ? ['ring'] : words;
    return { type, control: { type: 'select' }, options };
  }
  if (kinds.includes('string')) return { type, control: { type: 'text' } };
  if (kinds.join() === 'boolean')
    return { type: { name: 'boolean' }, control: { type: 'boolean' } };
  return NO_CONTROL;
}

interface Story {
  readonly component?: unknown;
  readonly initialArgs: Args;
  /** `settled` names the props that this one story leaves with nothing to decide. */
  readonly parameters: { readonly settled?: readonly string[] };
}

/** Every prop of a story's game with its doc comment, and a control for each that has an effect. */
export function argTypesOf({ component, initialArgs, parameters }: Story): StrictArgTypes {
  const game = GAMES.get(component);
  if (!game) return {};
  const { props, optionNames = [], settles = {}, special = [] } = game;
  const idle = new Set([
    ...WHOLE_GAMES,
    ...(parameters.settled ?? []),
    ...special.filter((name) => !(name in initialArgs)),
    ...Object.keys(initialArgs).flatMap((name) =>
      WHOLE_GAMES.includes(name) ? optionNames : (settles[name] ?? []),
    ),
  ]);

  function categoryOf({ name, kinds }: DescribedProp): string {
    if (optionNames.includes(name)) return 'Rules';
    if (/^on[A-Z]/.test(name) && kinds.includes('function')) return 'Events';
    const state = [...WHOLE_GAMES, 'storageKey', 'ranked', 'daily', 'readOnly'];
    return state.includes(name) ? 'State' : 'Looks and words';
  }

  const argTypes = props.map((prop) => {
    const { name, description, typeText, defaultText } = prop;
    const table = {
      category: categoryOf(prop),
      type: { summary: typeText },
      defaultValue: defaultText ? { summary: defaultText } : undefined,
    };
    const control = idle.has(name) ? NO_CONTROL : controlOf(prop, game, initialArgs[name]);
    return [name, { name, description, table, ...control }];
  });
  return Object.fromEntries(argTypes);
}
