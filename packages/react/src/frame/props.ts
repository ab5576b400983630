import type { Game } from '@lights/core';
import { part } from '../game/session';
import type { GameProps } from '../game/types';
import type { OuterProps } from './Root';

/** The parts that every game's frame has. */
export type FramePart = 'stats' | 'status' | 'toolbar' | 'undo' | 'redo' | 'restart' | 'newGame';

/** What every whole game takes beside its hook's props. */
export interface ChromeProps<Labels, Part extends string> extends OuterProps {
  /** Replaces any of the game's strings. */
  readonly labels?: Partial<Labels>;
  /** The parts to leave out. A hidden `status` still speaks to screen readers. */
  readonly hide?: readonly (Part | FramePart)[];
}

const GAME_PROPS = [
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

/** Parts a component's props into its hook's and its frame's. */
export function splitProps<Props extends object, Name extends string>(
  { optionNames }: { readonly optionNames: readonly Name[] },
  props: Props,
): [
  Pick<Props, (Name | (typeof GAME_PROPS)[number]) & keyof Props>,
  Omit<Props, Name | (typeof GAME_PROPS)[number]>,
] {
  return part(props, [...optionNames, ...GAME_PROPS]);
}
