import type { Size } from '@lights/core';
import { useEffect, useState, type RefObject } from 'react';
import { useCommit } from '../base/useCommit';
import { useHydrated } from '../base/useHydrated';
import { isWithin, sightOf, type Sight, type Span } from './sight';

/** So many cells are drawn well within a frame or two. */
const CELLS_AT_ONCE = 2500;

interface Progress {
  /** Unknown until the board is laid out. */
  readonly sight?: Sight | undefined;
  readonly wholeRows: number;
}

const BEGUN: Progress = { wholeRows: 0 };
const NO_CELLS: Span = [0, 0];

interface SightFirst {
  readonly isBusy: boolean;
  /** The columns of a row to draw now, or `undefined` for all. */
  readonly dueIn: (row: number) => Span | undefined;
  readonly finish: () => void;
}

function changesMuch(before: readonly unknown[] | undefined, after: readonly unknown[]): boolean {
  if (before?.length !== after.length) return true;
  let count = 0;
  for (let cell = 0; cell < after.length; cell++) if (before[cell] !== after[cell]) count++;
  return count > CELLS_AT_ONCE;
}

/**
 * Where thousands of cells are new, those in sight go in the first frame and the others in the next
 * few. A server, hydration and a page without layout, such as a test's, get them all at once.
 */
export function useSightFirst(
  ref: RefObject<HTMLElement | null>,
  { rows, cols }: Size,
  cells: readonly unknown[],
): SightFirst {
  const hydrated = useHydrated();
  const many = cells.length > CELLS_AT_ONCE ? cells : undefined;
  const [progress, setProgress] = useState(hydrated && many ? BEGUN : undefined);
  const [known, setKnown] = useState(many);
  if (known !== many) {
    setKnown(many);
    if (!many) setProgress(undefined);
    else if (changesMuch(known, many)) setProgress(BEGUN);
  }

  function look(): void {
    const sight = ref.current && sightOf(ref.current, { rows, cols });
    setProgress(sight ? { sight, wholeRows: 0 } : undefined);
  }
  useCommit(progress === BEGUN && look);

  useEffect(() => {
    if (!progress?.sight) return;
    const wholeRows = progress.wholeRows + Math.ceil(CELLS_AT_ONCE / cols);
    const next = wholeRows < rows ? { ...progress, wholeRows } : undefined;
    const goOn = (): void => setProgress((now) => (now === progress ? next : now));
    // A timer that is set in a frame runs after its paint.
    let timer: ReturnType<typeof setTimeout> | undefined;
    const frame = requestAnimationFrame(() => (timer = setTimeout(goOn)));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [progress, rows, cols]);

  return {
    isBusy: !!progress,
    dueIn(row) {
      // The first row gives the grid its width.
      if (!progress || row === 0 || row < progress.wholeRows) return undefined;
      const { sight } = progress;
      return sight && isWithin(sight.rows, row) ? sight.cols : NO_CELLS;
    },
    finish: () => progress && setProgress(undefined),
  };
}
