import type { ReactElement, ReactNode } from 'react';
import { Check } from '../../ui/Check';
import { Select } from '../../ui/Select';
import type { StepProps } from '../desk';
import { edit } from '../rules/edits';
import { layoutOf } from '../rules/shape';
import { setWiring, wiringOf, type WiringName } from '../rules/wiring';

export const WIRINGS: Record<WiringName, string> = {
  plus: 'Itself and its neighbours',
  x: 'Itself and its four corners',
  square: 'Itself and all eight round it',
  knight: 'Itself and a knight’s moves',
  lines: 'Its whole row and column',
  hex: 'A hexagon and its six sides',
  draw: 'A pattern that I draw',
  record: 'What I record, press by press',
};

/** What a press changes, and when it is allowed. Switches have no such choices. */
export function PressRules({ desk: { sheet, change } }: StepProps): ReactNode {
  const { puzzle } = sheet;
  if (puzzle.buttons) return undefined;
  const wiring = wiringOf(puzzle);
  const layout = layoutOf(puzzle);
  const hasLines = layout === 'grid' || layout === 'row';
  const offered = Object.entries(WIRINGS).filter(
    ([name]) => hasLines || [wiring, 'record', layout === 'ring' && 'plus'].includes(name),
  );
  const check = (name: 'wrap' | 'litOnly', label: string): ReactElement => (
    <Check checked={puzzle[name]} onChange={(next) => change(() => edit(puzzle, { [name]: next }))}>
      {label}
    </Check>
  );
  return (
    <>
      <Select<string>
        label="A press changes"
        value={wiring}
        options={Object.fromEntries(offered)}
        onChange={(next) => change(() => setWiring(puzzle, next as WiringName), { press: 0 })}
      />
      <div className="actions">
        {hasLines && wiring !== 'record' && check('wrap', 'Edges wrap round')}
        {(sheet.face === 'lamp' || puzzle.litOnly) &&
          check('litOnly', 'Only lit cells can be pressed')}
      </div>
    </>
  );
}
