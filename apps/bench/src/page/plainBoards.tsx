// The baselines: a button a cell, as large as the cells of the board that they race.
import { create, touched } from '@lights/core';
import { memo, useCallback, useState, type ReactElement } from 'react';

interface Props {
  readonly side: number;
}

/** One `useState` array, and all of it drawn on each click. */
export function Plain({ side }: Props): ReactElement {
  const [puzzle] = useState(() => create({ rows: side, cols: side, seed: 1 }));
  const [cells, setCells] = useState(puzzle.cells);
  const press = (cell: number): void => {
    const next = [...cells];
    for (const other of touched(puzzle, cell)) next[other] ^= 1;
    setCells(next);
  };
  return (
    <div className="plain" style={{ gridTemplateColumns: `repeat(${side}, 27px)` }}>
      {cells.map((lit, cell) => (
        <button key={cell} data-cell={cell} data-lit={lit} onClick={() => press(cell)} />
      ))}
    </div>
  );
}

interface RowProps {
  readonly first: number;
  readonly lights: readonly number[];
  readonly press: (cell: number) => void;
}

const Row = memo(function Row({ first, lights, press }: RowProps) {
  return lights.map((lit, col) => (
    <button key={col} data-cell={first + col} data-lit={lit} onClick={() => press(first + col)} />
  ));
});

/** An array a row, and only the rows that a click changes are drawn again. */
export function Memoised({ side }: Props): ReactElement {
  const [puzzle] = useState(() => create({ rows: side, cols: side, seed: 1 }));
  const [rows, setRows] = useState(() =>
    Array.from({ length: side }, (_, row) => puzzle.cells.slice(row * side, (row + 1) * side)),
  );
  const press = useCallback(
    (cell: number) =>
      setRows((old) => {
        const next = [...old];
        for (const other of touched(puzzle, cell)) {
          const row = Math.floor(other / side);
          next[row] = [...next[row]];
          next[row][other % side] ^= 1;
        }
        return next;
      }),
    [puzzle, side],
  );
  return (
    <div className="plain" style={{ gridTemplateColumns: `repeat(${side}, 27px)` }}>
      {rows.map((lights, row) => (
        <Row key={row} first={row * side} lights={lights} press={press} />
      ))}
    </div>
  );
}
