import type { Game, Rules } from '@lights/core';
import type { GameProps } from './types';

const GAME_PROPS = [
  'session',
  'value',
  'defaultValue',
  'onChange',
  'onMove',
  'onWin',
  'onEnd',
  'storageKey',
  'ranked',
  'readOnly',
  'controllerRef',
] satisfies (keyof GameProps<Game, unknown>)[];

/** The props that a game's hook takes. */
export function hookPropsOf({
  optionNames = ['seed'],
}: Pick<Rules<Game, never>, 'optionNames'>): string[] {
  return [...optionNames, ...GAME_PROPS];
}

/** Splits `props` into those with one of `names`, and the rest. An undefined prop is not given. */
export function pick<Named, Rest = never>(props: object, names: readonly string[]): [Named, Rest] {
  const named: Record<string, unknown> = {};
  const rest: Record<string, unknown> = { ...props };
  for (const name of names) {
    if (rest[name] !== undefined) named[name] = rest[name];
    delete rest[name];
  }
  return [named as Named, rest as Rest];
}
