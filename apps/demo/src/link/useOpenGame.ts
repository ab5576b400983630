import type { Game } from '@lights/core';
import { useLocation } from 'wouter';
import { checkFitsScreen, gameRoute } from './links';

/** Opens a game from a file or an ID as a link does: beside the game in progress, not over it. */
export function useOpenGame<G extends Game>(encode: (game: G) => string): (game: G) => void {
  const [, navigate] = useLocation();
  return (game) => navigate(gameRoute(encode(checkFitsScreen(game))));
}
