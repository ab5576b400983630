import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { showingGame } from '../shell/showGame';
import { Choice } from '../ui/Choice';
import { Dots } from '../ui/Dots';
import { Stepper } from '../ui/Stepper';
import { MAX_SIDE, parsOf, usualSetup, type Setup } from './setup';
import { VARIANTS, type VariantName } from './variants';

const DIFFICULTIES = ['Easy', 'Medium', 'Hard'];

interface SetupFormProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

export function SetupForm({ setup, onChange }: SetupFormProps): ReactElement {
  const { variant, rows, cols, par } = setup;
  // Not for the steppers, which are pressed many times in a row.
  const choose = showingGame(onChange);
  const pars = parsOf(setup);
  // Every press of Lines reaches far, so the engine takes fewer cells.
  const max = variant === 'lines' ? MAX_SIDE / 2 : MAX_SIDE;
  return (
    <>
      <Choice
        legend="Variant"
        look="tiles"
        value={variant}
        onChange={(next) => choose(usualSetup(next))}
        options={Object.entries(VARIANTS).map(([key, { name, icon }]) => [
          key as VariantName,
          <>
            <Dots picture={icon} />
            {name}
          </>,
        ])}
      >
        <Link href="/solve">
          <Dots picture=".+++./....+/..++./...../..+.." />
          Your own
        </Link>
      </Choice>
      {pars.length > 0 && (
        <Choice<number | undefined>
          legend="Difficulty"
          value={par}
          onChange={(next) => choose({ ...setup, par: next })}
          options={[
            [
              undefined,
              <>
                Any <small>par</small>
              </>,
            ],
            ...pars.map(
              (each, level) =>
                [
                  each,
                  <>
                    {DIFFICULTIES[level]} <small>par {each}</small>
                  </>,
                ] as const,
            ),
          ]}
        />
      )}
      {!VARIANTS[variant].fixed && (
        <div className="fields">
          <Stepper
            label="Rows"
            value={rows}
            max={max}
            onChange={(next) => onChange({ variant, rows: next, cols })}
          />
          <Stepper
            label="Columns"
            value={cols}
            max={max}
            onChange={(next) => onChange({ variant, rows, cols: next })}
          />
        </div>
      )}
    </>
  );
}
