import type { ReactElement } from 'react';

const KINDS: Readonly<Record<string, string>> = { '#': 'lit', '.': 'unlit', '+': 'other' };

/**
 * The site's artwork is all made of lights. In `picture`, rows stand apart by `/`; `#` is lit, `.`
 * unlit, `+` another colour, and a space is a gap. Short rows are centred.
 */
export function Dots({ picture }: { readonly picture: string }): ReactElement {
  const rows = picture.split('/');
  const width = Math.max(...rows.map(({ length }) => length));
  const dot = (x: number, y: number): string =>
    `M${x + (width - rows[y].length + 1) / 2} ${y + 0.5}h0`;
  return (
    <svg className="dots" viewBox={`0 0 ${width} ${rows.length}`} aria-hidden>
      {Object.entries(KINDS).map(([mark, kind]) => (
        <path
          key={kind}
          className={kind}
          d={rows
            .flatMap((row, y) => [...row].map((at, x) => (at === mark ? dot(x, y) : '')))
            .join('')}
        />
      ))}
    </svg>
  );
}
