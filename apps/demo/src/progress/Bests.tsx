import type { ReactElement } from 'react';
import { formatBest, useResults, type Best } from '../storage/results';
import { Card } from '../ui/Card';

interface BestsProps {
  /** The name to list a result under, or nothing to leave it out. */
  readonly nameOf: (id: string) => string | false;
  readonly empty: string;
}

export function Bests({ nameOf, empty }: BestsProps): ReactElement {
  const rows = Object.entries(useResults())
    .flatMap(([id, best]) => {
      const name = nameOf(id);
      return name ? { id, name, best: best as Best } : [];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return (
    <Card title="Your best">
      {rows.length ? (
        <ul className="rows">
          {rows.map(({ id, name, best }) => (
            <li key={id}>
              <span>{name}</span>
              <b>{formatBest(best)}</b>
            </li>
          ))}
        </ul>
      ) : (
        <p className="note">{empty}</p>
      )}
    </Card>
  );
}
