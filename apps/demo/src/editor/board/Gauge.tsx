import { range } from '@lights/core/internal';
import { useId, type CSSProperties, type ReactElement } from 'react';
import { Stepper } from '../../ui/Stepper';

/** More stops than this do not fit a phone. */
export const MAX_STOPS = 12;

export interface GaugeProps {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  /** `null` is any. */
  readonly value: number | null;
  readonly nameValue: (value: number) => string;
  /** Shows a number in place of the stops. */
  readonly isNumber: boolean;
  /** Where it stood, and where it must get to. */
  readonly before?: number | undefined;
  readonly goal?: number | null | undefined;
  readonly isMarked?: boolean | undefined;
  /** Offers "any" among the values. */
  readonly takesAny?: boolean | undefined;
  readonly onSet?: ((value: number | null) => void) | undefined;
}

/** One slider, jug or counter: a tap puts it at any of its stops. The stylesheet gives it its shape. */
export function Gauge(props: GaugeProps): ReactElement {
  const { name, min, max, value, nameValue, isNumber, before, goal, takesAny, onSet } = props;
  const group = useId();
  const isFew = !isNumber && max - min < MAX_STOPS;
  const shown = value === null ? 'any' : nameValue(value);

  const stop = (at: number | null): ReactElement => (
    <label
      key={at}
      className={at === null ? 'gauge-any' : 'gauge-stop'}
      data-number={at ?? undefined}
      data-here={at === value || undefined}
      data-before={(at !== null && at === before) || undefined}
      data-goal={(at !== null && at === goal) || undefined}
    >
      {onSet && (
        <input
          type="radio"
          name={group}
          aria-label={at === null ? 'any' : nameValue(at)}
          checked={at === value}
          onChange={() => onSet(at)}
        />
      )}
      {at === null && 'any'}
    </label>
  );

  return (
    <div
      className="gauge"
      role={onSet ? 'group' : 'img'}
      aria-label={onSet ? name : `${name}: ${shown}`}
      data-marked={props.isMarked || undefined}
      data-open={value === null || undefined}
      data-numbered={!isFew || undefined}
      style={{ '--steps': max - min, '--at': (value ?? min) - min } as CSSProperties}
    >
      <b className="gauge-name">{name}</b>
      <div className="gauge-track" data-plain={!isFew || undefined}>
        {isFew && range(max - min + 1).map((at) => stop(min + at))}
      </div>
      {!isFew &&
        (onSet ? (
          <Stepper label={name} value={value} min={min} max={max} onChange={onSet} />
        ) : (
          <b className="gauge-number">{value ?? 'any'}</b>
        ))}
      {(takesAny || (isFew && value === null)) && stop(null)}
    </div>
  );
}
