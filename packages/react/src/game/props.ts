import type { Game } from '@lights/core';
import type { GameProps } from './types';

export const GAME_PROPS = [
  'session',
  'value',
  'defaultValue',
  'onChange',
  'onMove',
  'onWin',
  'onEnd',
  'storageKey',
  'readOnly',
  'controllerRef',
] satisfies (keyof GameProps<Game, unknown>)[];

/** Parts `props` into those with one of `names`, and the rest. An undefined prop is not given. */
export function part<Named, Rest = never>(props: object, names: readonly string[]): [Named, Rest] {
  const named: Record<string, unknown> = {};
  const rest: Record<string, unknown> = { ...props };
  for (const name of names) {
    if (rest[name] !== undefined) named[name] = rest[name];
    delete rest[name];
  }
  return [named as Named, rest as Rest];
}

/** As a spread, but `moves` stays a getter: a snapshot lists them only when they are read. */
export function extend<Base extends { readonly moves: unknown }, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  const extended: Record<string, unknown> = {
    get moves() {
      return base.moves;
    },
  };
  for (const name in base) if (name !== 'moves') extended[name] = base[name];
  return Object.assign(extended, more) as Base & More;
}
