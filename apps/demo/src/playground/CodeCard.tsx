import type { ReactElement, ReactNode } from 'react';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';

interface CodeCardProps {
  readonly title: string;
  readonly format: string;
  readonly code: string;
  readonly note?: string;
  readonly children: ReactNode;
}

export function CodeCard({ title, format, code, note, children }: CodeCardProps): ReactElement {
  return (
    <Card title={title}>
      {note && <p className="note">{note}</p>}
      <pre className="code" tabIndex={0} role="group" aria-label={format}>
        {code}
      </pre>
      <div className="actions">
        <CopyButton primary name={title} text={() => code}>
          {`Copy the ${format}`}
        </CopyButton>
        {children}
      </div>
    </Card>
  );
}
