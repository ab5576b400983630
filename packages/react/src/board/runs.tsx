import type { ReactElement } from 'react';

/** The cells in a run. The stylesheet gives a run this width too. */
const RUN = 20;

export type Run = ReactElement<{ readonly children: readonly ReactElement[] }>;

/**
 * Parts a long row into runs, so that React and the browser pass over those that have not changed
 * or are out of sight. `cache` holds the row's last runs.
 */
export function inRuns(cells: readonly ReactElement[], cache: Run[]): Run[] {
  return Array.from({ length: Math.ceil(cells.length / RUN) }, (_, index) => {
    const own = cells.slice(index * RUN, (index + 1) * RUN);
    const old = cache[index]?.props.children;
    if (old?.length !== own.length || own.some((cell, at) => cell !== old[at])) {
      cache[index] = (
        <div key={index} role="none" className="lights-run">
          {own}
        </div>
      );
    }
    return cache[index];
  });
}
