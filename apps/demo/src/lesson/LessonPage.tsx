import { ToggleBoard, useTogglePuzzle } from '@lights/react';
import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { gameKey } from '../storage/gameKeys';
import { useTheme } from '../storage/settings';
import { LESSON_SEED, planOf, SIDE, stageAfter, type Stage as Step } from './chase';
import { Classroom } from './Classroom';
import { columns } from './columns';

function coach(step: Step | undefined, strayed: boolean): string {
  if (!step) return 'All out! This works on every classic board that can be solved.';
  const row = Math.floor(step.cells[0] / SIDE);
  const why = row ? `Row ${row} is still lit.` : 'Only the bottom row was left.';
  return `${strayed ? 'Not that one.' : why} In row ${row + 1}, press ${columns(step.cells)}.`;
}

export default function LessonPage(): ReactElement {
  const { game, start, moves, play, restart, newGame } = useTogglePuzzle({
    preset: 'classic',
    seed: LESSON_SEED,
    storageKey: gameKey('/lesson'),
  });
  const [strayedOn, setStrayedOn] = useState<unknown>();
  const plan = useMemo(() => planOf(start), [start]);
  const step = stageAfter(plan, moves);
  const answer =
    step?.phase === 'top' ? plan.find(({ phase }) => phase === 'top')?.cells : undefined;

  return (
    <Classroom
      lead="Three steps that solve any classic board. Follow the rings."
      board={
        <ToggleBoard
          game={game}
          theme={useTheme()}
          solution={step?.cells}
          onPlay={step && ((cell) => (step.cells.includes(cell) ? play(cell) : setStrayedOn(game)))}
        />
      }
      coach={coach(step, strayedOn === game)}
      phase={step?.phase}
      answer={answer}
      onRestart={restart}
      onNewGame={newGame}
    >
      {!step && (
        <Link href="/lesson/alone" className="button primary">
          Try it alone
        </Link>
      )}
    </Classroom>
  );
}
