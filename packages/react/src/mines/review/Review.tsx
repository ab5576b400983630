import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { positionOf } from '../../board/position';
import { ActionButton } from '../../frame/ActionButton';
import type { CommonLabels } from '../../labels/common';
import type { Action } from '../../frame/types';
import type { LabelSource, Words } from '../../labels/phrase';
import { useLabels } from '../../labels/useLabels';
import { useAnswer } from '../../solving/useAnswer';
import { gameBefore, type Played } from '../played';
import { findChances, judgeAll } from '../solver';
import { reviewLabels } from './reviewLabels';
import { boardOf, isGuess, type ShownStep } from './step';
import { useBorrowedFocus } from './useBorrowedFocus';

interface ReviewProps {
  readonly played: Played;
  /** A lost game opens at its last move. */
  readonly lost: boolean;
  readonly source: LabelSource;
  readonly common: Pick<Words<CommonLabels>, 'position' | 'thinking' | 'hintFailed'>;
  readonly onShow: (shown: ShownStep) => void;
  readonly onClose: () => void;
}

const PREVIOUS = 'm15 5-7 7 7 7';
const NEXT = 'm9 5 7 7-7 7';
const NEXT_GUESS = 'm3 6 6 6-6 6M13 8a4 4 0 1 1 5.5 3.7Q17 12.5 17 15M17 19v.01';
const CLOSE = 'M6 6l12 12M18 6 6 18';

/** Steps through a game that has ended. It takes the toolbar's place, so the board stays in view. */
export function Review({
  played,
  lost,
  source,
  common,
  onShow,
  onClose,
}: ReviewProps): ReactElement {
  const labels = useLabels(reviewLabels, source);
  const { answer: reviews, error } = useAnswer(played, judgeAll);
  /** The indexes of the moves that are judged: all but the flags. */
  const steps = useMemo(
    () => played.moves.flatMap(({ type }, index) => (type === 'flag' ? [] : index)),
    [played],
  );
  const last = steps.length - 1;
  const [step, setStep] = useState(lost ? last : 0);
  const guesses = [...steps.keys()].filter((at) => isGuess(reviews?.[steps[at]]));
  const nextGuess = guesses.find((at) => at > step) ?? guesses[0] ?? step;
  const previousGuess = guesses.filter((at) => at < step).at(-1) ?? guesses.at(-1) ?? step;

  const index = steps[step];
  const { cell } = played.moves[index];
  const review = reviews?.[index];
  const game = useMemo(() => gameBefore(played, index), [played, index]);
  const { answer: chances } = useAnswer(game, findChances);
  const { reviewMove: move, reviewSafe: safe } = labels;
  const board = useMemo(
    () => boardOf({ game, cell, review, chances }, { move, safe }),
    [game, cell, review, chances, move, safe],
  );
  const where = labels.reviewStep(
    step + 1,
    steps.length,
    positionOf(common.position, game.cols, cell),
  );
  const unjudged = error ? common.hintFailed : common.thinking;
  const message = `${where} ${review ? labels.reviewVerdict(review) : unjudged}`;
  useLayoutEffect(() => onShow({ message, board }), [onShow, message, board]);

  const slider = useRef<HTMLInputElement>(null);
  useBorrowedFocus(slider);

  function handleKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: Math.max(0, step - 1),
      ArrowRight: Math.min(last, step + 1),
      Home: 0,
      End: last,
      PageUp: previousGuess,
      PageDown: nextGuess,
    };
    const target = targets[event.key];
    if (target !== undefined) setStep(target);
    else if (event.key === 'Escape') onClose();
    else return;
    event.preventDefault();
  }

  const goTo = (name: string, label: string, icon: string, target: number): Action => ({
    name,
    label,
    icon,
    disabled: target === step || target < 0 || target > last,
    onClick: () => setStep(target),
  });

  return (
    // Moves run from left to right in every language, as the board's cells do.
    <div className="lights-toolbar lights-review" dir="ltr" data-tight onKeyDown={handleKey}>
      <ActionButton action={goTo('previousMove', labels.reviewPrevious, PREVIOUS, step - 1)} />
      <div className="lights-review-line">
        <svg aria-hidden>
          {guesses.map((at) => (
            <circle
              key={at}
              cx={`${(100 * at) / (last || 1)}%`}
              cy="50%"
              r="3.5"
              data-verdict={reviews?.[steps[at]].verdict}
            />
          ))}
        </svg>
        <input
          ref={slider}
          form=""
          type="range"
          min={1}
          max={steps.length}
          value={step + 1}
          aria-label={labels.reviewMove}
          onChange={({ target }) => setStep(target.valueAsNumber - 1)}
        />
      </div>
      <ActionButton action={goTo('nextMove', labels.reviewNext, NEXT, step + 1)} />
      <ActionButton action={goTo('nextGuess', labels.reviewNextGuess, NEXT_GUESS, nextGuess)} />
      <ActionButton
        action={{
          name: 'closeReview',
          label: labels.reviewClose,
          icon: CLOSE,
          once: true,
          onClick: onClose,
        }}
      />
    </div>
  );
}
