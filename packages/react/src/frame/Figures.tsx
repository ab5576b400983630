import type { ReactElement } from 'react';
import { useSlice } from '../base/store';
import type { PartProps } from './types';

/** The row of figures above the board. */
export function Figures({ store }: PartProps): ReactElement {
  const names = useSlice(store, ({ content: { stats = [] }, shows }) =>
    stats.map(({ name }) => name).filter((name) => shows(name) && shows('stats')),
  );
  return (
    <div className="lights-stats">
      {names.map((name) => (
        <Figure key={name} store={store} name={name} />
      ))}
    </div>
  );
}

function Figure({ store, name }: PartProps & { readonly name: string }): ReactElement {
  const { label, value } = useSlice(store, ({ content, labels }) => {
    const { label, value } = content.stats?.find((stat) => stat.name === name) ?? {};
    return { label, value: typeof value === 'number' ? labels.number(value) : value };
  });
  return (
    <span data-stat={name}>
      {label} <b>{value}</b>
    </span>
  );
}
