import type { Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { MAX_SIDE } from '../../play/setup';
import { Choice } from '../../ui/Choice';
import { Stepper } from '../../ui/Stepper';
import { EditorBoard } from '../board/EditorBoard';
import { StateBoard } from '../board/StateBoard';
import type { StepProps } from '../desk';
import { countingOf, faceOf, hasGauges, MAX_LISTED, type Face } from '../face';
import { thingOf } from '../naming';
import { mostStates, setStates } from '../rules/edits';
import { keepCentred } from '../rules/plates';
import { layoutOf, resize, setCount, spotsOf, toggleHole } from '../rules/shape';
import { setSwitches, setWiring } from '../rules/wiring';
import { StepCard } from '../StepCard';
import { JugShape } from './JugSteps';
import { LayoutChoice } from './LayoutChoice';
import { NameField } from './NameField';
import { OwnNames } from './OwnNames';
import { Placing } from './Placing';
import { ASKS, questionsFor, reply } from './questions';
import { Unlike } from './Unlike';

const HOLE = { 'data-hole': true, 'aria-description': 'not there' };

export function ShapeStep({ desk }: StepProps): ReactElement {
  const { sheet, change, note } = desk;
  const { puzzle } = sheet;
  const { rows, cols, cells, holes, buttons } = puzzle;
  const layout = layoutOf(puzzle);
  const isGauges = hasGauges(sheet);
  const spots = isGauges ? undefined : spotsOf(puzzle);
  const takesHoles = !isGauges && (layout === 'grid' || holes.length > 0);
  const { less, max } = countingOf(sheet);
  const reshape = (make: () => Puzzle): void =>
    change(() => (sheet.face === 'slider' ? keepCentred(puzzle, make()) : make()));
  if (sheet.face === 'jug') return <JugShape desk={desk} />;

  return (
    <StepCard
      desk={desk}
      title={desk.isMaking ? 'What does the player see?' : 'What do you see?'}
      prompt={
        spots
          ? `Tap where each ${thingOf(sheet)} stands. Tap one again to take it away.`
          : takesHoles && 'Tap any cells that your board does not have.'
      }
      board={
        spots ? (
          <Placing desk={desk} spots={spots} />
        ) : isGauges ? (
          <StateBoard sheet={sheet} />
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
            max={isGauges ? MAX_LISTED : MAX_SIDE}
            onChange={(next) => reshape(() => setCount(puzzle, next))}
          />
        )}
        <Stepper
          label={sheet.swaps ? 'Kinds of piece' : less ? 'Highest number' : 'Positions of each'}
          value={mostStates(puzzle) - less}
          min={2 - less}
          max={max - less}
          onChange={(next) => reshape(() => setStates(puzzle, next + less))}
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
      {questionsFor(sheet)
        .filter((name) => !sheet.unasked.includes(name))
        .map((name) => (
          <Choice
            key={name}
            legend={ASKS[name].ask}
            value={ASKS[name].replyOf(puzzle)}
            options={ASKS[name].replies.map(({ label }, at) => [at, label])}
            onChange={(at) => reply(desk, name, at)}
          />
        ))}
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
      {!isGauges && <LayoutChoice desk={desk} />}
      <Choice<Face>
        legend="Draw them as"
        look="chips"
        value={faceOf(sheet)}
        options={[
          ['lamp', 'Lights'],
          ['arrow', 'Arrows'],
          ['dial', 'Dials'],
          ['slider', 'Sliders'],
          ['counter', 'Counters'],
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
      {cells.length <= MAX_LISTED && !sheet.swaps && <Unlike desk={desk} />}
      <OwnNames desk={desk} />
    </StepCard>
  );
}
