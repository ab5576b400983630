import { memo, type HTMLAttributes, type ReactElement } from 'react';
import { equal } from '../game/equal';

/** Attributes and children of one cell's element. */
export type CellProps = HTMLAttributes<HTMLDivElement> & {
  readonly [data: `data-${string}`]: string | number | boolean | undefined;
};

/** Plain attributes that a few cells carry for a while: a hint, a preview, a selection. */
export type Mark = Omit<CellProps, 'children'>;

/** Describes a cell, or gives `undefined` for a hole. */
export type Draw<Value> = (value: Value, cell: number) => CellProps | undefined;

interface RowProps {
  readonly first: number;
  readonly cols: number;
  readonly cells: readonly unknown[];
  readonly draw: Draw<never>;
  readonly marks?: Readonly<Record<number, Mark>>;
}

function isUnchanged(old: RowProps, { first, cols, cells, draw, marks }: RowProps): boolean {
  if (old.cols !== cols || old.draw !== draw) return false;
  for (let cell = first; cell < first + cols; cell++) {
    if (old.cells[cell] !== cells[cell]) return false;
  }
  return equal(old.marks, marks);
}

export const Row = memo(function Row({ first, cols, cells, draw, marks }: RowProps) {
  const elements: ReactElement[] = [];
  let role: 'row' | undefined;
  for (let cell = first; cell < first + cols; cell++) {
    const own = draw(cells[cell] as never, cell);
    if (own) role = 'row';
    elements.push(
      own ? (
        <div
          key={cell}
          role="gridcell"
          tabIndex={-1}
          data-cell={cell}
          {...own}
          {...marks?.[cell]}
        />
      ) : (
        <span key={cell} />
      ),
    );
  }
  return <div role={role}>{elements}</div>;
}, isUnchanged);
