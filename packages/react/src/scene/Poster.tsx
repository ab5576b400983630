import { isHole, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import type { Scene, SceneCell } from './types';

interface PosterProps {
  readonly scene: Scene;
  readonly game: Puzzle;
  readonly blank: boolean | undefined;
  readonly label: string;
}

function draw([x, y, width, height]: SceneCell['box'], href?: string | null): ReactElement {
  const place = { x, y, width, height };
  if (href) return <image {...place} href={href} />;
  const rx = 0.18 * Math.min(width, height);
  return <rect {...place} rx={rx} fill="var(--own, var(--hue, var(--lights-cell)))" />;
}

/** The scene in a server's HTML. It has attributes alone, since a strict policy blocks any style there. */
export function Poster({ scene, game, blank, label }: PosterProps): ReactElement {
  const { image, width, height, cells, switches } = scene;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} width="100%" role="img" aria-label={label}>
      <rect width={width} height={height} fill="var(--lights-board)" />
      {image && <image href={image} width={width} height={height} preserveAspectRatio="none" />}
      {cells.map((cell, at) => {
        const state = blank ? 0 : game.cells[at];
        if (!cell || isHole(game, at)) return null;
        return (
          <g key={at} data-cell={at} data-state={state}>
            {draw(cell.box, cell.images?.[state])}
          </g>
        );
      })}
      {switches?.map(({ box, image }, at) => (
        <g key={at} data-switch={at}>
          {draw(box, image)}
        </g>
      ))}
    </svg>
  );
}
