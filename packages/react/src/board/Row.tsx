import { memo, useMemo, type ReactElement } from 'react';
import { equal } from '@lights/core/internal';
import { inRuns, type Run } from './runs';
import { isWithin, type Span } from './sight';
import type { Draw, Mark } from './types';
import { propsOfCell } from './useGrid';

interface RowProps {
  readonly first: number;
  readonly cols: number;
  readonly isLong: boolean;
  readonly cells: readonly unknown[];
  readonly draw: Draw<never>;
  readonly marks?: Readonly<Record<number, Mark>> | undefined;
  /** Only these columns are drawn for now. The others stay as they were, or wait. */
  readonly due?: Span | undefined;
}

function isUnchanged(old: RowProps, next: RowProps): boolean {
  const { first, cols, isLong, cells, draw, marks, due } = next;
  if (old.cols !== cols || old.isLong !== isLong) return false;
  if (due?.[1] === 0 && !old.marks) return true;
  if (old.due !== due || old.draw !== draw) return false;
  for (let cell = first; cell < first + cols; cell++) {
    if (old.cells[cell] !== cells[cell]) return false;
  }
  return equal(old.marks, marks);
}

interface Drawn {
  readonly draw: Draw<never>;
  readonly value: unknown;
  readonly mark: Mark | undefined;
  readonly element: ReactElement;
}

/** React skips an element that it has seen before, and a component for each cell mounts slowly. */
function drawCells(props: RowProps, cache: Drawn[]): ReactElement[] {
  const { first, cols, cells, draw, marks, due = [0, cols] } = props;
  const elements: ReactElement[] = [];
  const end = Math.min(cols, Math.max(due[1], cache.length));
  for (let col = 0; col < end; col++) {
    const cell = first + col;
    const value = cells[cell];
    const mark = marks?.[cell];
    const old = cache[col];
    const isOutdated = !old || old.value !== value || old.draw !== draw;
    if ((isOutdated && isWithin(due, col)) || !equal(old?.mark, mark)) {
      const own = draw(value as never, cell);
      const element = own ? (
        <div key={col} {...propsOfCell(cell, cols, own, mark)} />
      ) : (
        <span key={col} />
      );
      cache[col] = { draw, value, mark, element };
    }
    elements.push(cache[col]?.element ?? <span key={col} />);
  }
  return elements;
}

export const Row = memo(function Row(props: RowProps) {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- other columns outdate the cache
  const cache = useMemo(() => ({ cells: [] as Drawn[], runs: [] as Run[] }), [props.cols]);
  const cells = drawCells(props, cache.cells);
  const content = props.isLong ? inRuns(cells, cache.runs) : cells;
  if (!cells.some(({ type }) => type === 'div')) return <div>{content}</div>;
  return (
    <div role="row" className="lights-row">
      {content}
    </div>
  );
}, isUnchanged);
