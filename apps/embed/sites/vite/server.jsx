import { renderToString } from 'react-dom/server';
import { games, Page, scenes } from './scenes';

export const pages = Object.keys(games).flatMap((game) =>
  Object.keys(scenes).map((scene) => [
    `${game}-${scene}`,
    renderToString(<Page game={game} scene={scene} />),
  ]),
);
