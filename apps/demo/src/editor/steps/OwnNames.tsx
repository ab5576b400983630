import { range } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { capital } from '../../ui/words';
import type { StepProps } from '../desk';
import { cellsOf, mostStates } from '../rules/edits';
import { MAX_LISTED } from '../face';
import { cellName, pressName, stateName } from '../naming';
import { NameField } from './NameField';

type NameList = 'cellNames' | 'switchNames' | 'stateNames';

/** A name for each thing, switch and position. */
export function OwnNames({ desk }: StepProps): ReactElement {
  const { sheet } = desk;
  const { puzzle } = sheet;
  const plain = { ...sheet, cellNames: [], switchNames: [], stateNames: [] };
  const states = mostStates(puzzle);

  function fields(
    list: NameList,
    indexes: number[],
    usual: (at: number) => string,
  ): ReactElement[] {
    const rename = (at: number, name: string): string[] =>
      range(Math.max(sheet[list].length, at + 1)).map((other) =>
        other === at ? name : (sheet[list][other] ?? ''),
      );
    return (indexes.length > MAX_LISTED ? [] : indexes).map((at) => (
      <NameField
        key={at}
        label={capital(usual(at))}
        value={sheet[list][at] ?? ''}
        onChange={(name) => desk.note({ [list]: rename(at, name) })}
      />
    ));
  }

  return (
    <details>
      <summary>Give each one a name</summary>
      <div className="fields">
        {fields('cellNames', cellsOf(puzzle), (cell) => cellName(plain, cell))}
        {fields('switchNames', range(puzzle.buttons?.length ?? 0), (move) =>
          pressName(plain, move),
        )}
        {fields('stateNames', range(states), (state) => stateName(plain, state, states))}
      </div>
    </details>
  );
}
