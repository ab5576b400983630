import { ToggleBoard, useTogglePuzzle } from '@lights/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { gameKey } from '../storage/gameKeys';
import { useTheme } from '../storage/settings';
import { Classroom } from './Classroom';

/** Any classic board, with the table at hand and no rings. */
export default function PracticePage(): ReactElement {
  const puzzle = useTogglePuzzle({ preset: 'classic', storageKey: gameKey('/lesson/alone') });
  const isWon = puzzle.status === 'won';
  return (
    <Classroom
      lead="No rings this time: only you and the table."
      board={
        <ToggleBoard
          game={puzzle.game}
          theme={useTheme()}
          onPlay={isWon ? undefined : puzzle.play}
        />
      }
      coach={isWon ? 'All out, and on your own!' : 'Chase the lights down, then read the table.'}
      onRestart={puzzle.restart}
      onNewGame={puzzle.newGame}
    >
      <Link href="/lesson" className="button">
        Back to the rings
      </Link>
    </Classroom>
  );
}
