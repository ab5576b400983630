import type { Game } from '@lights/core';
import type { Session } from '@lights/core/session';
import { useLocation } from 'wouter';
import { showingGame } from '../shell/showGame';
import { openSession } from '../storage/openSession';
import { checkFitsScreen, gameRoute } from './links';

/**
 * Opens a game from a file or a text under its link: beside the page's own game, not over it.
 * Unlike the link, it always gives a new try.
 */
export function useOpenGame<G extends Game, Move, Options>(
  session: Session<G, Move, Options>,
  encode: (game: G) => string,
): (game: G) => void {
  const [current, navigate] = useLocation();
  return (game) => {
    const route = gameRoute(encode(checkFitsScreen(game)));
    if (route === current) return showingGame(session.load)(game);
    openSession(session.rules, route, { defaultStart: game }).load(game);
    navigate(route);
  };
}
