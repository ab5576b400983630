import { memo, useMemo, type HTMLAttributes, type ReactElement } from 'react';
import { equal } from '@lights/core/session';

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
  readonly marks?: Readonly<Record<number, Mark>> | undefined;
}

function isUnchanged(old: RowProps, { first, cols, cells, draw, marks }: RowProps): boolean {
  if (old.cols !== cols || old.draw !== draw) return false;
  for (let cell = first; cell < first + cols; cell++) {
    if (old.cells[cell] !== cells[cell]) return false;
  }
  return equal(old.marks, marks);
}

interface Drawn {
  readonly value: unknown;
  readonly mark: Mark | undefined;
  readonly element: ReactElement;
}

/** React skips an element that it has seen before, and a component for each cell mounts slowly. */
function drawCells({ first, cols, cells, draw, marks }: RowProps, cache: Drawn[]): ReactElement[] {
  const elements: ReactElement[] = [];
  for (let col = 0; col < cols; col++) {
    const cell = first + col;
    const value = cells[cell];
    const mark = marks?.[cell];
    const old = cache[col];
    if (!old || old.value !== value || !equal(old.mark, mark)) {
      const own = draw(value as never, cell);
      const element = own ? (
        <div
          key={col}
          role="gridcell"
          tabIndex={-1}
          aria-colindex={col + 1}
          data-cell={cell}
          {...own}
          {...mark}
        />
      ) : (
        <span key={col} />
      );
      cache[col] = { value, mark, element };
    }
    elements.push(cache[col].element);
  }
  return elements;
}

export const Row = memo(function Row(props: RowProps) {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- these are what outdates the cache
  const cache = useMemo<Drawn[]>(() => [], [props.draw, props.cols]);
  const elements = drawCells(props, cache);
  return (
    <div role={elements.some(({ type }) => type === 'div') ? 'row' : undefined}>{elements}</div>
  );
}, isUnchanged);
