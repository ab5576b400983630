import {
  hint,
  rules,
  type DiceGame,
  type DiceHint,
  type DiceMove,
  type DiceOptions,
} from '@lights/core/dice';
import { defineGame, type Rooted } from '../game/defineGame';
import type { AllLabels, BareBoardProps, ChromeProps } from '../game/definition';
import type { Controller, GameProps } from '../game/types';
import type { Labels } from '../labels/phrase';
import { Grid, type FaceProps } from './Grid';
import { diceLabels, type DiceLabelSet } from './labels';
import { useView } from './useView';

/** What `useDice` returns. @interface */
export type DiceController = Controller<DiceGame, DiceMove, DiceOptions, DiceHint>;
/** The strings of {@link Dice} that `labels` replaces. @interface */
export type DiceLabels = Labels<AllLabels<DiceLabelSet>>;
/** What {@link useDice} takes. @interface */
export type UseDiceProps = DiceOptions & GameProps<DiceGame, DiceMove, DiceOptions>;
/** What {@link DiceBoard} takes, beside the attributes of a `div`. @interface */
export type DiceBoardProps = BareBoardProps<DiceGame, DiceMove, DiceLabelSet, FaceProps>;
/** What {@link Dice} takes, beside the attributes of a `div`. @interface */
export type DiceProps = UseDiceProps & ChromeProps<DiceLabelSet, FaceProps, never>;

const dice = defineGame({
  rules,
  labels: diceLabels,
  findHint: hint,
  Grid,
  boardProps: ['images', 'renderCell'],
  useView,
  viewProps: ['images', 'renderCell'],
});

/** Dice with no interface: the faces and their history. */
export const useDice: (props?: UseDiceProps) => DiceController = dice.useGame;

/** The dice alone, to build an interface of your own round. */
export const DiceBoard: Rooted<DiceBoardProps> = dice.Board;

/** Dice to throw, and their total. */
export const Dice: Rooted<DiceProps> = dice.Game;
