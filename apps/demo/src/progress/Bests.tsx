import type { ReactElement, ReactNode } from 'react';
import { formatBest, results, useResults, type Best } from '../storage/results';
import { Card } from '../ui/Card';
import { RemoveButton } from './RemoveButton';

interface BestsProps {
  /** @default 'Your best' */
  readonly title?: string;
  /** The name to list a result under, or nothing to leave it out. */
  readonly nameOf: (id: string) => string | false;
  readonly empty: string;
  /** @default it removes the result, and nothing else */
  readonly onRemove?: (id: string) => void;
  /** Stands before the list. */
  readonly children?: ReactNode;
}

const FOLDED_PAST = 8;
const byName = new Intl.Collator('en', { numeric: true });

export function Bests({
  title = 'Your best',
  nameOf,
  empty,
  onRemove = (id) => results.remove([id]),
  children,
}: BestsProps): ReactElement {
  const rows = Object.entries(useResults())
    .flatMap(([id, best]) => {
      const name = nameOf(id);
      return name ? { id, name, best: best as Best } : [];
    })
    .sort((a, b) => byName.compare(a.name, b.name));
  const list = (
    <ul className="rows results">
      {rows.map(({ id, name, best }) => (
        <li key={id}>
          <span>{name}</span>
          <b>{formatBest(best)}</b>
          <RemoveButton name={name} onRemove={() => onRemove(id)}>
            Remove
          </RemoveButton>
        </li>
      ))}
    </ul>
  );
  return (
    <Card title={title}>
      {children}
      {rows.length === 0 && <p className="note">{empty}</p>}
      {rows.length > 0 && rows.length <= FOLDED_PAST && list}
      {rows.length > FOLDED_PAST && (
        <details className="folded">
          <summary>All {rows.length} results</summary>
          {list}
        </details>
      )}
    </Card>
  );
}
