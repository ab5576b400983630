import type { ReactElement } from 'react';
import { MAX_NAME } from '../sheet';

interface NameFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onChange: (name: string) => void;
}

/** A word of the player's. It counts on leaving: Safari limits how often an address may change. */
export function NameField({ label, value, placeholder, onChange }: NameFieldProps): ReactElement {
  function commit({ value: typed }: HTMLInputElement): void {
    if (typed.trim() !== value) onChange(typed.trim());
  }
  return (
    <label className="field">
      {label}
      <input
        key={value}
        defaultValue={value}
        placeholder={placeholder}
        maxLength={MAX_NAME}
        autoComplete="off"
        autoCapitalize="off"
        enterKeyHint="done"
        onFocus={({ target }) => target.select()}
        onBlur={({ target }) => commit(target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </label>
  );
}
