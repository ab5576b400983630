import { encode, type Puzzle } from '@lights/core';
import { useState, type ReactElement } from 'react';
import { Choice } from '../../ui/Choice';
import { attempt } from '../../ui/attempt';
import type { StepProps } from '../desk';
import { describeShape } from '../naming';
import { layoutOf, setLayout, type LayoutName } from '../rules/shape';

const LAYOUTS = { row: 'Row', ring: 'Ring', grid: 'Grid', free: 'Free' };

/** Trying one layout after another loses nothing: each is made from the puzzle as it was last edited. */
export function LayoutChoice({ desk: { sheet, change } }: StepProps): ReactElement {
  const { puzzle } = sheet;
  const [tried, setTried] = useState<{ origin: Puzzle; became: string }>();

  function choose(layout: LayoutName): void {
    const origin = tried?.became === encode(puzzle) ? tried.origin : puzzle;
    const rows = tried && tried.origin.rows > 1 ? tried.origin.rows : undefined;
    const make = (): Puzzle => setLayout(origin, layout, rows);
    const next = attempt(make).value;
    if (!next) return change(make);
    setTried({ origin, became: encode(next) });
    const kept =
      next.cells.length < origin.cells.length
        ? ` Choose ${LAYOUTS[layoutOf(origin)]} again to have the rest back.`
        : '';
    change(() => next, {}, { text: `Now ${describeShape(next)}.${kept}` });
  }

  return (
    <Choice
      legend="Layout"
      value={layoutOf(puzzle)}
      options={Object.entries(LAYOUTS) as [LayoutName, string][]}
      onChange={choose}
    />
  );
}
