import { useState, type ReactElement, type ReactNode } from 'react';

interface MoreProps {
  readonly summary: string;
  /** Rules that are in force must not be out of sight. */
  readonly isInUse: boolean;
  readonly children: ReactNode;
}

/** Rules that few puzzles have. Their boards are drawn only once it is opened. */
export function More({ summary, isInUse, children }: MoreProps): ReactElement {
  const [isOpen, setOpen] = useState(isInUse);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className="guide-more">{children}</div>}
    </details>
  );
}
