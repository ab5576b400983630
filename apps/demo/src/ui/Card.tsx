import type { ReactElement, ReactNode } from 'react';

interface CardProps {
  readonly title?: ReactNode;
  /** Lights the card up: it holds the news. */
  readonly lit?: boolean;
  readonly children: ReactNode;
}

export function Card({ title, lit, children }: CardProps): ReactElement {
  return (
    <section className={lit ? 'card lit' : 'card'}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
