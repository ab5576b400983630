import {
  betLimits,
  BETS,
  houseEdge,
  type Bet,
  type CrapsGame,
  type CrapsMove,
} from '@lights/core/craps';
import { useMemo, type ReactElement } from 'react';
import { sum } from '../dice/labels';
import { Grid as Tray, type FaceProps } from '../dice/Grid';
import type { GridProps } from '../game/definition';
import type { CrapsLabelSet } from './labels';

export interface GridOwnProps extends FaceProps {
  /** The chips that one press adds to a bet; odds round up to what pays whole chips. @default 5 */
  readonly chipStep?: number;
}

type Labelled = GridProps<CrapsGame, CrapsMove, CrapsLabelSet> & GridOwnProps;

function BetRow({ game, onPlay, chipStep, labels, bet }: Labelled & { bet: Bet }): ReactElement {
  const edge = useMemo(() => houseEdge(bet), [bet]);
  const name = labels.bet(bet);
  const stake = game.bets[bet];
  const limits = betLimits(game, bet);

  function stepButton(sign: string, label: string, direction: number): ReactElement {
    let amount = stake;
    if (onPlay && limits) {
      const { step, max } = limits;
      const change = Math.max(1, Math.ceil((chipStep || 5) / step)) * step;
      amount = Math.max(0, Math.min(max, stake + direction * change));
    }
    return (
      <button
        type="button"
        className="lights-button"
        aria-label={label}
        aria-disabled={amount === stake}
        onClick={() => amount === stake || onPlay?.({ type: 'bet', bet, amount })}
      >
        {sign}
      </button>
    );
  }

  return (
    <div role="group" aria-label={name} data-bet={bet}>
      <span>
        {name} <small>{labels.edge(edge)}</small>
      </span>
      {stepButton('−', labels.lower(name), -1)}
      <b>{stake}</b>
      {stepButton('+', labels.raise(name), 1)}
    </div>
  );
}

/** The bets, in a game with chips, and the dice. */
export function Grid(props: Labelled): ReactElement {
  return (
    <>
      {props.game.chips !== null && (
        <div className="lights-panel">
          {BETS.map((bet) => (
            <BetRow key={bet} {...props} bet={bet} />
          ))}
        </div>
      )}
      <Tray {...props} game={{ faces: props.game.faces, rolls: sum(props.game.totals) }} />
    </>
  );
}
