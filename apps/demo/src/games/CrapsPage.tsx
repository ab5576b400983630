import { encode, play, type CrapsGame, type CrapsMove } from '@lights/core/craps';
import { Craps, type GameHandle, type Result } from '@lights/react';
import { useRef, type ReactElement } from 'react';
import { useLocation, useRoute } from 'wouter';
import { ShareButton } from '../link/ShareButton';
import { SECTIONS } from '../shell/sections';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';

import { Choice } from '../ui/Choice';
import { GamePage, sourceOf, type LinkedProps } from './GamePage';

const CHIPS = 100;
const WITH_CHIPS = '/craps/chips';

const RULES = [
  'On the first throw, 7 or 11 wins, and 2, 3 or 12 loses.',
  'Any other total is your point. Throw it again to win, before a 7 loses.',
  'With play chips, bet with the shooter or against, then back it with odds.',
];

type Handle = GameHandle<CrapsGame, CrapsMove>;

/** The rounds won since the last one lost. */
function winsInARow({ start, moves }: Handle): number {
  let game = start;
  return moves.reduce((wins, move) => {
    game = play(game, move);
    return move.type === 'bet' || game.round === 'playing'
      ? wins
      : game.round === 'won'
        ? wins + 1
        : 0;
  }, 0);
}

export default function CrapsPage({ linked }: LinkedProps<CrapsGame>): ReactElement {
  const handle = useRef<Handle>(null);
  const [, navigate] = useLocation();
  const [betting] = useRoute(WITH_CHIPS);
  const route = betting ? WITH_CHIPS : '/craps';

  function record({ chips }: CrapsGame, { status, helped }: Result): void {
    if (linked || !handle.current) return;
    if (chips !== null) results.put('craps/most-chips', { measure: 'score', value: chips, helped });
    if (status !== 'won') return;
    // The handle does not yet hold the throw that has just won.
    const value = winsInARow(handle.current) + 1;
    results.put('craps/wins-in-a-row', { measure: 'score', value, helped });
  }

  return (
    <GamePage
      section={SECTIONS.craps}
      lead="Two dice, and the exact odds beside every throw."
      rules={RULES}
      bests="Your longest run of wins, and your most chips, will show here."
      linked={linked}
      share={<ShareButton of={handle} encode={encode} pick={({ game }) => game} />}
      game={
        <Craps
          key={route}
          {...sourceOf(route, linked)}
          chips={betting ? CHIPS : undefined}
          theme={useTheme()}
          hide={linked && ['newGame']}
          controllerRef={handle}
          onEnd={record}
        />
      }
      setup={
        <Choice
          legend="Table"
          value={route}
          options={[
            ['/craps', 'Dice only'],
            [WITH_CHIPS, 'With play chips'],
          ]}
          onChange={navigate}
        />
      }
    />
  );
}
