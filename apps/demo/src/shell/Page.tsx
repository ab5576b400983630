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

export type Wide = boolean | 'somewhat';

export const wideFor = (cols: number): Wide => cols > 36 || (cols > 16 && 'somewhat');

interface StageProps {
  readonly game: ReactNode;
  /** Gives the game the whole width, with the cards below it; `'somewhat'` on a smaller screen only. */
  readonly wide?: Wide;
  /** One line that stays in view with the game: its stars, and the way on. */
  readonly bar?: ReactNode;
  /** A button from the cards that a small screen shows above the game too. */
  readonly offer?: ReactNode;
  readonly children: ReactNode;
}

/** A game, with cards beside it where there is room. */
export function Stage({ game, wide, bar, offer, children }: StageProps): ReactElement {
  return (
    <div
      className="stage"
      data-wide={wide || undefined}
      data-bar={bar ? true : undefined}
      data-offer={offer ? true : undefined}
    >
      {offer && <div className="offer">{offer}</div>}
      <div className="game">{game}</div>
      {bar && <div className="bar">{bar}</div>}
      <div className="cards">{children}</div>
    </div>
  );
}
