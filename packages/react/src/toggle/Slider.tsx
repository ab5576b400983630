import { range } from '@lights/core/internal';
import type { ReactElement, ReactNode } from 'react';
import { digitsOf } from './layout';

/** More notches than this would run together. */
const MAX_NOTCHES = 16;

interface SliderProps {
  readonly state: number;
  readonly states: number;
  /** The state to mark on the track. */
  readonly wanted: number | undefined;
  readonly numberOf: (state: number) => string;
  /** The arrows, which meet at the knob: a tap on either side of it moves it that way. */
  readonly children: ReactNode;
}

/** The face of a cell that stops: a knob on a track with two ends. */
export function Slider({ state, states, wanted, numberOf, children }: SliderProps): ReactElement {
  const last = states - 1;
  const placeOf = (at: number): string => digitsOf(Math.min(0.999, at / last));
  return (
    <span className="lights-slider" data-x={placeOf(state)}>
      <span data-part="track" data-last={numberOf(last)} aria-hidden>
        {range(states > MAX_NOTCHES ? 2 : states).map((notch) => (
          <i key={notch} />
        ))}
      </span>
      {wanted !== undefined && (
        <span
          data-part="goal"
          data-x={placeOf(wanted)}
          data-number={numberOf(wanted)}
          aria-hidden
        />
      )}
      <span
        data-part="knob"
        data-number={numberOf(state)}
        data-home={state === wanted || undefined}
        aria-hidden
      />
      {children}
    </span>
  );
}
