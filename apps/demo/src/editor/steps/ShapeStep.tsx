import { statesOf } from '@lights/core';
import type { ToggleFace } from '@lights/react';
import type { ReactElement } from 'react';
import { MAX_SIDE } from '../../play/setup';
import { Choice } from '../../ui/Choice';
import { Stepper } from '../../ui/Stepper';
import type { StepProps } from '../desk';
import { EditorBoard } from '../board/EditorBoard';
import { cellsOf, mostStates, setStates, setStatesOf } from '../rules/edits';
import { cellName, thingOf } from '../naming';
import {
  layoutOf,
  resize,
  setCount,
  setLayout,
  spotsOf,
  toggleHole,
  type LayoutName,
} from '../rules/shape';
import { StepCard } from '../StepCard';
import { setSwitches, setWiring } from '../rules/wiring';
import { NameField } from './NameField';
import { OwnNames } from './OwnNames';
import { Placing } from './Placing';

const MAX_STATES = 16;
const MAX_UNLIKE = 36;
const HOLE = { 'data-hole': true, 'aria-description': 'not there' };

export function ShapeStep({ desk }: StepProps): ReactElement {
  const { sheet, change, note } = desk;
  const { puzzle } = sheet;
  const { rows, cols, cells, holes, buttons } = puzzle;
  const layout = layoutOf(puzzle);
  const spots = spotsOf(puzzle);
  const takesHoles = layout === 'grid' || holes.length > 0;

  return (
    <StepCard
      desk={desk}
      title="What do you see?"
      prompt={
        spots
          ? `Tap where each ${thingOf(sheet)} stands. Tap one again to take it away.`
          : takesHoles && 'Tap any cells that your board does not have.'
      }
      board={
        spots ? (
          <Placing desk={desk} spots={spots} />
        ) : (
          <EditorBoard
            sheet={sheet}
            shows={{ holes: [] }}
            marks={holes.map((cell) => [cell, HOLE])}
            onTap={takesHoles ? (cell) => change(() => toggleHole(puzzle, cell)) : undefined}
          />
        )
      }
      next="Next"
    >
      <div className="fields">
        {layout === 'grid' && (
          <>
            <Stepper
              label="Rows"
              value={rows}
              max={MAX_SIDE}
              onChange={(next) => change(() => resize(puzzle, next, cols))}
            />
            <Stepper
              label="Columns"
              value={cols}
              max={MAX_SIDE}
              onChange={(next) => change(() => resize(puzzle, rows, next))}
            />
          </>
        )}
        {(layout === 'row' || layout === 'ring') && (
          <Stepper
            label="How many"
            value={cells.length}
            max={MAX_SIDE}
            onChange={(next) => change(() => setCount(puzzle, next))}
          />
        )}
        <Stepper
          label="Positions of each"
          value={mostStates(puzzle)}
          min={2}
          max={MAX_STATES}
          onChange={(next) => change(() => setStates(puzzle, next))}
        />
        {buttons && (
          <Stepper
            label="Switches"
            value={buttons.length}
            max={MAX_SIDE}
            onChange={(next) => change(() => setSwitches(puzzle, next))}
          />
        )}
      </div>
      <Choice
        legend="You press"
        value={!!buttons}
        options={[
          [false, 'The things'],
          [true, 'Separate switches'],
        ]}
        onChange={(separate) =>
          change(() =>
            separate ? setSwitches(puzzle, Math.min(cells.length, 6)) : setWiring(puzzle, 'record'),
          )
        }
      />
      <Choice<LayoutName>
        legend="Layout"
        value={layout}
        options={[
          ['row', 'Row'],
          ['ring', 'Ring'],
          ['grid', 'Grid'],
          ['free', 'Free'],
        ]}
        onChange={(next) => change(() => setLayout(puzzle, next))}
      />
      <Choice<ToggleFace>
        legend="Draw them as"
        value={sheet.face}
        options={[
          ['lamp', 'Lights'],
          ['arrow', 'Arrows'],
          ['dial', 'Dials'],
        ]}
        onChange={(face) => note({ face })}
      />
      <div className="fields">
        <NameField
          label="Each one is a"
          value={sheet.thing}
          placeholder={thingOf({ ...sheet, thing: '' })}
          onChange={(thing) => note({ thing })}
        />
        {buttons && (
          <NameField
            label="Each switch is a"
            value={sheet.switch}
            placeholder="switch"
            onChange={(name) => note({ switch: name })}
          />
        )}
      </div>
      {cells.length <= MAX_UNLIKE && (
        <details open={Array.isArray(puzzle.states) || undefined}>
          <summary>Some have more positions than others</summary>
          <div className="fields">
            {cellsOf(puzzle).map((cell) => (
              <Stepper
                key={cell}
                label={`Positions of ${cellName(sheet, cell)}`}
                value={statesOf(puzzle, cell)}
                min={2}
                max={MAX_STATES}
                onChange={(next) => change(() => setStatesOf(puzzle, cell, next))}
              />
            ))}
          </div>
        </details>
      )}
      <OwnNames desk={desk} />
    </StepCard>
  );
}
