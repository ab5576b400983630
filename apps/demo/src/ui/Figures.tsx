import type { ReactElement } from 'react';

interface FiguresProps {
  readonly figures: Readonly<Record<string, string | number>>;
}

export function Figures({ figures }: FiguresProps): ReactElement {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
