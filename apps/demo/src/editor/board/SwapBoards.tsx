import { create } from '@lights/core';
import { range } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { EditorBoard, type Marks } from './EditorBoard';
import { sourcesOf } from '../rules/swaps';
import type { Sheet } from '../sheet';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The mark of the piece that starts on a cell, since real pieces may look alike. */
export const letterOf = ({ puzzle }: Sheet, cell: number): string =>
  puzzle.cells.length > LETTERS.length ? `${cell + 1}` : LETTERS[cell];

interface SwapBoardsProps {
  readonly sheet: Sheet;
  readonly cycles: number[][];
  /** The cell of the piece that is asked about. */
  readonly asked: number | undefined;
  readonly onTap: (cell: number) => void;
}

/** The pieces before and after a press. A tap on either board names a place. */
export function SwapBoards({ sheet, cycles, asked, onTap }: SwapBoardsProps): ReactElement {
  const { rows, cols, holes, positions, cells } = sheet.puzzle;
  const sources = sourcesOf(cycles, cells.length);
  const moved = sources.map((source, cell) => Number(source !== cell));
  const plain = {
    ...sheet,
    face: 'lamp' as const,
    puzzle: create({ rows, cols, holes, positions, cells: moved }),
  };

  function board(name: string, pieces: number[], lit: number[]): ReactElement {
    const marks: Marks = pieces.map((piece, cell) => [
      cell,
      {
        'aria-description': `piece ${letterOf(sheet, piece)}`,
        'data-pressed': (name === 'Before' && piece === asked) || undefined,
      },
    ]);
    return (
      <div>
        <b>{name}</b>
        <EditorBoard
          {...{ name, marks, onTap }}
          sheet={plain}
          shows={{ cells: lit }}
          renderCell={({ index }) => (
            <b className="guide-letter">{letterOf(sheet, pieces[index])}</b>
          )}
        />
      </div>
    );
  }

  return (
    <div className="guide-pair" data-stacked={cols > 5 || undefined}>
      {board(
        'Before',
        range(cells.length),
        cells.map(() => 0),
      )}
      {board('After', sources, moved)}
    </div>
  );
}
