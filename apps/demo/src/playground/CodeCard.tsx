import type { ReactElement, ReactNode } from 'react';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';

interface CodeCardProps {
  readonly title: string;
  readonly format: string;
  readonly code: string;
  /** What is copied, where `code` is cut short for the eye. */
  readonly whole?: () => string;
  readonly note?: string;
  readonly children?: ReactNode;
}

export function CodeCard(props: CodeCardProps): ReactElement {
  const { title, format, code, whole = () => code, note, children } = props;
  return (
    <Card title={title}>
      {note && <p className="note">{note}</p>}
      <pre className="code" tabIndex={0} role="group" aria-label={format}>
        {code}
      </pre>
      <div className="actions">
        <CopyButton primary name={title} text={whole}>
          {`Copy the ${format}`}
        </CopyButton>
        {children}
      </div>
    </Card>
  );
}
