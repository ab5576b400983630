import { range } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { useTogglePuzzle } from '../index';

// Face 0 is the top, 1 to 5 stand round it, 6 to 10 round the bottom, and 11 is the bottom.
const upper = (side: number): number => 1 + (side % 5);
const lower = (side: number): number => 6 + (side % 5);
const EFFECTS = [
  [0, ...range(5).map(upper)],
  ...range(5).map((at) => [0, upper(at), upper(at + 1), upper(at + 4), lower(at), lower(at + 4)]),
  ...range(5).map((at) => [11, lower(at), lower(at + 1), lower(at + 4), upper(at), upper(at + 1)]),
  [11, ...range(5).map(lower)],
];

const corner = (radius: number, fifths: number): string => {
  const angle = (fifths * 2 * Math.PI) / 5;
  return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
};

/** Seen through its bottom face, which becomes the rim. */
function outline(face: number): string {
  const at = (face - 1) % 5;
  const ring = (radius: number, turn: number): string[] =>
    range(5).map((side) => corner(radius, side + turn));
  if (face === 0) return `M${ring(24, 0).join('L')}Z`;
  if (face === 11) return `M${ring(88, 0.5).join('L')}Z M${ring(112, 0.5).join('L')}Z`;
  // prettier-ignore
  const corners = face < 6
    ? [[24, 0], [46, 0], [56, 0.5], [46, 1], [24, 1]]
    : [[46, 1], [56, 0.5], [88, 0.5], [88, 1.5], [56, 1.5]];
  return `M${corners.map(([radius, turn]) => corner(radius, at + turn)).join('L')}Z`;
}

export function Dodecahedron(): ReactElement {
  const { game, status, moveCount, par, play, hint, requestHint, newGame } = useTogglePuzzle({
    rows: 1,
    cols: 12,
    effects: EFFECTS,
    goal: 'off',
    seed: 'twelve',
  });
  return (
    <div>
      <svg viewBox="-115 -100 230 220" width="360" role="group" aria-label="Faces">
        {game.cells.map((state, face) => (
          <path
            key={face}
            d={outline(face)}
            fillRule="evenodd"
            fill={state ? '#ffc53d' : '#2a2f42'}
            stroke={hint?.move === face ? '#e0245e' : '#fff'}
            strokeWidth={hint?.move === face ? 5 : 2}
            role="switch"
            aria-checked={state > 0}
            aria-label={`Face ${face + 1}`}
            tabIndex={0}
            onClick={() => play(face)}
            onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && play(face)}
          />
        ))}
      </svg>
      <p role="status">
        {status === 'won' ? 'All dark!' : `${moveCount} moves, par ${par ?? '…'}`}
      </p>
      <button onClick={requestHint}>Hint</button> <button onClick={newGame}>New game</button>
    </div>
  );
}
