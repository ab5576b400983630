import { lazy } from 'react';

/** The page for each kind of game. Each takes `linked`, and loads on demand. */
export const GAME_PAGES = {
  toggle: lazy(() => import('./LinkedPuzzlePage')),
  mines: lazy(() => import('./MinesPage')),
  chain: lazy(() => import('./ChainPage')),
  tiles: lazy(() => import('./TilesPage')),
  craps: lazy(() => import('./CrapsPage')),
  dice: lazy(() => import('./DicePage')),
};
