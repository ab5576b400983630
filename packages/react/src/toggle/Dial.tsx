import { range } from '@lights/core/internal';
import { useState, type ReactElement } from 'react';

interface DialProps {
  readonly isArrow: boolean;
  readonly state: number;
  readonly states: number;
  /** The state to mark on the rim. */
  readonly wanted: number | undefined;
}

/** The angle of a state, counted on from the last one, so that the hand takes the short way round. */
function useAngle(target: number): number {
  const [angle, setAngle] = useState(target);
  const turns = Math.floor((angle - target) / 360 + 0.5);
  const next = target + 360 * turns;
  if (next !== angle) setAngle(next);
  return next;
}

/** The face of a cell that turns: a hand or an arrow, and a tick for each state. */
export function Dial({ isArrow, state, states, wanted }: DialProps): ReactElement {
  const angleOf = (at: number): number => Math.round((360 * at) / states);
  const angle = useAngle(angleOf(state));
  return (
    <svg className="lights-dial" viewBox="-50 -50 100 100" aria-hidden>
      {range(states).map((tick) => (
        <path key={tick} data-part="tick" d="M0-44v4" transform={`rotate(${angleOf(tick)})`} />
      ))}
      {!isArrow && <circle data-part="knob" r="29" />}
      <path
        data-part="hand"
        d={isArrow ? 'M0-32 25-2H9v30H-9V-2h-16z' : 'M0-38 10-20h-20z'}
        transform={`rotate(${angle})`}
      />
      {wanted !== undefined && (
        <circle data-part="goal" cy="-44" r="7.5" transform={`rotate(${angleOf(wanted)})`} />
      )}
    </svg>
  );
}
