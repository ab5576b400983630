import type { ReactElement } from 'react';
import { Check } from '../../ui/Check';
import { Stepper } from '../../ui/Stepper';
import { StateBoard } from '../board/StateBoard';
import type { Desk, StepProps } from '../desk';
import { jugPuzzle, jugsOf, type Jugs } from '../rules/jugs';
import { StepCard } from '../StepCard';

const MAX_JUGS = 6;
const MAX_SIZE = 999;

function setJugs({ sheet: { puzzle }, change }: Desk, jugs: Partial<Jugs>): void {
  change(() => jugPuzzle({ ...jugsOf(puzzle), ...jugs }, puzzle));
}

export function JugShape({ desk }: StepProps): ReactElement {
  const { sheet } = desk;
  const { sizes } = jugsOf(sheet.puzzle);
  const withCount = (length: number): number[] =>
    Array.from(
      { length },
      (_, jug) => sizes[jug] ?? Math.min(MAX_SIZE, Math.max(...sizes) + jug - sizes.length + 1),
    );
  return (
    <StepCard
      desk={desk}
      title="Which jugs do you have?"
      prompt="Litres here stand for whatever unit your puzzle has."
      board={<StateBoard sheet={sheet} />}
      next="Next"
    >
      <div className="fields">
        {sizes.map((size, jug) => (
          <Stepper
            key={jug}
            label={`Jug ${jug + 1} holds`}
            value={size}
            max={MAX_SIZE}
            onChange={(next) => setJugs(desk, { sizes: sizes.with(jug, next) })}
          />
        ))}
        <Stepper
          label="How many jugs"
          value={sizes.length}
          min={2}
          max={MAX_JUGS}
          onChange={(next) => setJugs(desk, { sizes: withCount(next) })}
        />
      </div>
    </StepCard>
  );
}

export function JugPresses({ desk }: StepProps): ReactElement {
  const { canFill, canEmpty } = jugsOf(desk.sheet.puzzle);
  return (
    <StepCard
      desk={desk}
      title="What may you do?"
      prompt="You can always pour one jug into another, until the first is empty or the second is full."
      board={<StateBoard sheet={desk.sheet} />}
      next="Next"
    >
      <Check checked={canFill} onChange={(next) => setJugs(desk, { canFill: next })}>
        Fill a jug to the brim from a tap
      </Check>
      <Check checked={canEmpty} onChange={(next) => setJugs(desk, { canEmpty: next })}>
        Empty a jug down the drain
      </Check>
    </StepCard>
  );
}
