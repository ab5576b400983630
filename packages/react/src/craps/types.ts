import type { CrapsGame, CrapsMove } from '@lights/core/craps';
import type { FaceProps } from '../dice/Grid';
import type { GridProps } from '../board/types';
import type { CrapsLabelSet } from './labels';

export interface GridOwnProps extends FaceProps {
  /**
   * The chips that one press adds to a bet, until the player picks another chip. The rack holds
   * this chip and up to three usual ones around it. A press rounds up to what pays whole chips.
   * @default 5
   */
  readonly chipStep?: number | undefined;
}

export interface History {
  readonly start: CrapsGame;
  readonly moves: readonly CrapsMove[];
}

export interface BoardOwnProps extends GridOwnProps {
  /** How the game came about, from which Repeat knows the last bets after a reload or an undo. */
  readonly getHistory?: (() => History) | undefined;
  /** Offered to a player who has no chips left. */
  readonly onFreshStart?: (() => void) | undefined;
}

export type TableProps = GridProps<CrapsGame, CrapsMove, CrapsLabelSet> & BoardOwnProps;
