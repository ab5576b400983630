import { TogglePuzzle, type Scene, type TogglePuzzleProps } from '@lights/react';
import type { ReactElement } from 'react';
import './player.css';

export type PlayerProps = TogglePuzzleProps & { readonly scene: Scene };

/** A page that holds the game alone: in the downloaded file, at a link, and in an iframe. */
export function Player(props: PlayerProps): ReactElement {
  const { name } = props.scene;
  return (
    <div className="player" role="main" data-lights-theme={props.theme} data-titled={!!name}>
      {name && <h1 dir="auto">{name}</h1>}
      <TogglePuzzle {...props} />
    </div>
  );
}
