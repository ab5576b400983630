import type { ReactElement, ReactNode } from 'react';

/** Keeps the site's own width, font and least cell from a game, so that it looks as its code gives it. */
export function AsGiven({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="as-given">{children}</div>;
}
