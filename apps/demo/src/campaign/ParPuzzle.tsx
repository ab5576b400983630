import type { TogglePuzzleProps } from '@lights/react';
import type { ReactElement } from 'react';
import { SitePuzzle } from '../play/SitePuzzle';
import { results } from '../storage/results';

/** One fixed board, played for stars. `id` is both its result's name and its route. */
export function ParPuzzle({
  id,
  ...props
}: TogglePuzzleProps & { readonly id: string }): ReactElement {
  return (
    <SitePuzzle
      {...props}
      route={`/${id}`}
      hide={['newGame', 'solution', 'appearance']}
      onWin={(_, { moveCount, helped }) =>
        results.put(id, { measure: 'presses', value: moveCount, helped })
      }
    />
  );
}
