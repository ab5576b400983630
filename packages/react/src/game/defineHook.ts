import { checkOptionNames, type Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import { hookPropsOf } from './props';
import type { GameProps, HookDefinition } from './types';
import { useController } from './useController';
import { useSource } from './useSource';

/** The game with no interface. */
export function defineHook<G extends Game, Move, Options, Hint, Extras extends object>(
  definition: HookDefinition<G, Move, Options, Hint, Extras>,
): (props?: Options & GameProps<G, Move, Options>) => Controller<G, Move, Options, Hint> & Extras {
  const names = hookPropsOf(definition.rules);
  return function useGame(props: GameProps<G, Move, Options> = {}) {
    // A state that is spread into the props brings fields of its own.
    if (!props || !('kind' in props)) checkOptionNames(props, names);
    return useController(definition, useSource(definition, props));
  };
}
