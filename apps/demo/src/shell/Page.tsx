import { useEffect, type ReactElement, type ReactNode } from 'react';

interface PageProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly children?: ReactNode;
}

export function Page({ title, lead, children }: PageProps): ReactElement {
  useEffect(() => {
    document.title = `${title} · Lights`;
  }, [title]);
  return (
    <>
      <hgroup>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </hgroup>
      {children}
    </>
  );
}

interface StageProps {
  readonly game: ReactNode;
  /** Gives the game the whole width, with the cards below it. */
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A game, with cards beside it where there is room. */
export function Stage({ game, wide, children }: StageProps): ReactElement {
  return (
    <div className="stage" data-wide={wide || undefined}>
      <div className="game">{game}</div>
      <div className="cards">{children}</div>
    </div>
  );
}
