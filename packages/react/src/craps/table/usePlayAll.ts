import type { BetMove, CrapsGame, CrapsMove } from '@lights/core/craps';
import { useEffect, useRef } from 'react';
import { view } from './betting';

/** Plays several bets, each once the last has come back in `game`, which a parent may own. */
export function usePlayAll(
  game: CrapsGame,
  onPlay: ((move: CrapsMove) => void) | undefined,
): (moves: readonly BetMove[]) => void {
  const waiting = useRef<{ before: CrapsGame; moves: readonly BetMove[] }>(undefined);

  function playAll(moves: readonly BetMove[]): void {
    waiting.current = moves.length > 1 ? { before: game, moves } : undefined;
    if (moves.length) onPlay?.(moves[0]);
  }

  useEffect(() => {
    if (!waiting.current || waiting.current.before === game) return;
    const { before, moves } = waiting.current;
    const [{ bet, number = null, amount }, ...rest] = moves;
    const isSameThrow = `${before.totals}` === `${game.totals}`;
    const wasTaken = isSameThrow && view(game, { bet, number }).amount === amount;
    playAll(wasTaken ? rest : []);
  });

  return playAll;
}
