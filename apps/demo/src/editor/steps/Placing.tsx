import { range } from '@lights/core/internal';
import { Board, Root } from '@lights/react';
import type { ReactElement } from 'react';
import { useTheme } from '../../storage/settings';
import { placeOf } from '../../ui/words';
import type { StepProps } from '../desk';
import { cellName } from '../naming';
import { SPOTS, toggleSpot } from '../rules/shape';

/** The spots on which the things of a free layout are put. */
export function Placing({ desk, spots }: StepProps & { readonly spots: number[] }): ReactElement {
  const { sheet } = desk;
  const size = { rows: SPOTS, cols: SPOTS };

  function tap(spot: number): void {
    const cellNames = sheet.cellNames.filter((_, cell) => spots[cell] !== spot);
    desk.change(() => toggleSpot(sheet.puzzle, spot), { cellNames });
  }

  return (
    <Root kind="toggle" className="editor placing" theme={useTheme()} size={size}>
      <Board
        aria-label="Places"
        {...size}
        cells={range(SPOTS ** 2).map((spot) => spots.indexOf(spot))}
        draw={(cell, spot) => ({
          'data-state': cell < 0 ? undefined : 1,
          'aria-label': `${placeOf(spot, SPOTS)}: ${cell < 0 ? 'empty' : cellName(sheet, cell)}`,
          children: cell >= 0 && <b data-number={cell + 1} />,
        })}
        onActivate={tap}
      />
    </Root>
  );
}
