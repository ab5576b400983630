import {
  BETS,
  type BetMove,
  type BetResult,
  type CrapsGame,
  type SpotView,
} from '@lights/core/craps';
import type { KeyboardEvent, MouseEvent, ReactElement, ReactNode } from 'react';
import { nameOf } from '../labels';
import { keyOf } from './areas';
import { change } from './betting';
import { describe } from './describe';
import { Print } from './Print';
import type { Tool } from './Rack';
import { Stack } from './Stack';
import type { TableWords } from './tableLabels';

interface BoxProps {
  readonly game: CrapsGame;
  /** The spot that a tap raises, after the bet that it stands behind if that lies here too. */
  readonly spots: readonly SpotView[];
  readonly results: readonly BetResult[];
  readonly throwCount: number;
  readonly tool: Tool;
  readonly chip: number;
  readonly isTabStop: boolean;
  readonly isHit: boolean;
  readonly labels: TableWords;
  readonly onPlay: ((move: BetMove) => void) | undefined;
  /** Hears of a press that moved no chips, with the answer to it. */
  readonly onAnswer: (answer: string) => void;
  readonly onFocus: () => void;
  readonly onHover: () => void;
  readonly children: ReactNode;
}

/** One box of the layout: what is printed in it, its chips, and the ways to change them. */
export function Box(props: BoxProps): ReactElement {
  const { game, spots, results, tool, chip, labels, onPlay, onAnswer } = props;
  const spot = spots[spots.length - 1];
  const { name, figures, about, refusal } = describe(game, spot, labels);
  const hasStepper = BETS.some((bet) => bet === spot.bet);
  // Odds come off before the bet that they stand behind.
  const top = spot.amount || !spots[0].amount ? spot : spots[0];
  const raising = onPlay && change(spot, chip);
  const lowering = onPlay && change(top, -chip);
  const explanation = `${about} ${labels.list(figures, 'narrow')}`;

  function lower(chips: number): void {
    const move = change(top, -chips);
    if (move) onPlay?.(move);
    else if (top.amount && top.closed) onAnswer(labels.refusal(top.closed, top.bet));
  }

  function onClick({ currentTarget }: MouseEvent<HTMLElement>): void {
    // Safari gives a clicked button no focus.
    currentTarget.focus({ preventScroll: true });
    if (tool === 'explain') onAnswer(explanation);
    else if (tool === 'takeBack') lower(Infinity);
    else if (raising) onPlay(raising);
    else if (refusal) onAnswer(refusal);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const chips = { '-': chip, Backspace: chip, Delete: Infinity }[event.key];
    if (!chips || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    lower(chips);
  }

  const stakes = spots
    .filter(({ amount }) => amount)
    .map((each) => labels.staked(nameOf(each, labels), each.amount));
  const canAct = { raise: raising, takeBack: lowering, explain: true }[tool];

  return (
    <div
      role="group"
      aria-label={name}
      data-bet={spot.bet}
      data-number={spot.number ?? undefined}
      data-closed={(!spot.limits && !stakes.length) || undefined}
      data-staked={stakes.length > 0 || undefined}
      data-hit={props.isHit || undefined}
      onFocus={props.onFocus}
      onKeyDown={onKeyDown}
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && props.onHover()}
      onContextMenu={(event) => {
        event.preventDefault();
        lower(chip);
      }}
    >
      {hasStepper && (
        <button
          type="button"
          className="lights-less"
          tabIndex={-1}
          aria-label={labels.lower(name)}
          aria-disabled={!lowering}
          onClick={() => lower(chip)}
        >
          −
        </button>
      )}
      <button
        type="button"
        data-key={keyOf(spot)}
        tabIndex={props.isTabStop ? 0 : -1}
        aria-label={labels[tool](tool === 'takeBack' ? nameOf(top, labels) : name)}
        aria-description={[...stakes, refusal, explanation].filter(Boolean).join(' ')}
        aria-disabled={!canAct}
        onClick={onClick}
      >
        {hasStepper && !spot.amount && raising && tool === 'raise' && (
          <span className="lights-more">+</span>
        )}
      </button>
      {/* The button lies over the print and the chips, and says all that they show. */}
      <Print spot={spot} labels={labels} />
      <span className="lights-stacks" aria-hidden>
        {spots.map((each) => (
          <Stack
            key={each.bet}
            spot={each}
            results={results}
            throwCount={props.throwCount}
            labels={labels}
          />
        ))}
      </span>
      {props.children}
    </div>
  );
}
