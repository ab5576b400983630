import type { ReactElement } from 'react';
import { SitePuzzle, type PuzzleSession } from '../play/SitePuzzle';
import { results, type Best } from '../storage/results';

interface ParPuzzleProps {
  /** The name of its result. */
  readonly id: string;
  readonly session: PuzzleSession;
  /** What else the result is to hold, asked at the moment of the win. */
  readonly details?: () => Partial<Best>;
}

/** One fixed board, played for stars. */
export function ParPuzzle({ id, session, details }: ParPuzzleProps): ReactElement {
  return (
    <SitePuzzle
      key={id}
      session={session}
      hide={['newGame', 'solution', 'appearance']}
      onWin={(_, { moveCount, helped }) =>
        results.put(id, { measure: 'presses', value: moveCount, helped, ...details?.() })
      }
    />
  );
}
