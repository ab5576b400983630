import { useId, type ReactElement, type ReactNode } from 'react';

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, ReactNode])[];
  readonly onChange: (value: Value) => void;
  /** @default 'segments' */
  readonly look?: 'segments' | 'tiles' | 'chips';
  /** Stands after the options. */
  readonly children?: ReactNode;
}

/** Radio buttons, drawn as one control. */
export function Choice<Value>({
  legend,
  value,
  options,
  onChange,
  look = 'segments',
  children,
}: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend>{legend}</legend>
      <div className={look}>
        {options.map(([option, label], index) => (
          <label key={index} data-checked={option === value || undefined}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
        {children}
      </div>
    </fieldset>
  );
}
