// The script of the downloaded file. `build/player.ts` bundles it.
import '@lights/react/styles/toggle.css';
import { createRoot } from 'react-dom/client';
import { mapPictures } from './pictures';
import { Player, type PlayerProps } from './Player';

/** A picture that many cells show is held once, and the scene gives its place in the list. */
export interface Contents {
  readonly props: PlayerProps;
  readonly pictures: readonly string[];
}

const { props, pictures }: Contents = JSON.parse(
  `${document.getElementById('puzzle')?.textContent}`,
);

createRoot(document.getElementById('app') as HTMLElement).render(
  <Player {...props} scene={mapPictures(props.scene, (at) => pictures[+at])} />,
);
