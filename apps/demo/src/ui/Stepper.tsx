import { useId, useState, type ReactElement } from 'react';

interface StepperProps {
  readonly label: string;
  /** `null` leaves the field empty. */
  readonly value: number | null;
  readonly min?: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A whole number. Typing counts on Enter or on leaving, so that "12" is never taken for "1". */
export function Stepper({ label, value, min = 1, max, onChange }: StepperProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<string>();

  function commit(wanted: number): void {
    setTyped(undefined);
    const next = Math.min(max, Math.max(min, wanted));
    if (Number.isInteger(next) && next !== value) onChange(next);
  }
  const commitTyped = (): void => commit(parseInt(typed ?? ''));
  const step = (by: number): ReactElement => (
    <button
      type="button"
      aria-label={`${label}: one ${by > 0 ? 'more' : 'fewer'}`}
      aria-disabled={value !== null && (by > 0 ? value >= max : value <= min)}
      onClick={() => commit((value ?? min) + by)}
    >
      {by > 0 ? '+' : '−'}
    </button>
  );

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="stepper">
        {step(-1)}
        <input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          value={typed ?? value ?? ''}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={commitTyped}
          onKeyDown={({ key }) => key === 'Enter' && commitTyped()}
        />
        {step(1)}
      </div>
    </div>
  );
}
