import { status, type DiceGame, type DiceMove } from '@lights/core/dice';
import { forwardRef } from 'react';
import { withDefaults } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import { diceBoardLabels, type DiceBoardLabels } from './labels';
import { Tray, type FaceProps } from './Tray';

export interface DiceBoardProps extends FaceProps, Omit<OuterProps, 'onPlay' | 'images'> {
  readonly game: DiceGame;
  /** Hears of a throw. Without it the dice are read-only. */
  readonly onPlay?: (move: DiceMove) => void;
  readonly labels?: Partial<DiceBoardLabels>;
}

/** The dice alone, to build an interface of your own round. */
export const DiceBoard = forwardRef<HTMLDivElement, DiceBoardProps>(function DiceBoard(
  { game, onPlay, images, renderCell, labels, ...rest },
  ref,
) {
  return (
    <Root {...rest} ref={ref} kind="dice" data-status={status(game)}>
      <Tray
        {...{ game, onPlay, images, renderCell }}
        rolls={game.rolls}
        labels={withDefaults(diceBoardLabels, labels)}
      />
    </Root>
  );
});
