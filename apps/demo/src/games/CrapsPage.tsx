import {
  encode,
  lastThrow,
  onTable,
  play,
  type CrapsGame,
  type CrapsMove,
} from '@lights/core/craps';
import { Craps, type GameHandle } from '@lights/react';
import { useRef, type ReactElement } from 'react';
import { useRoute } from 'wouter';
import { ShareButton } from '../link/ShareButton';
import { SECTIONS } from '../shell/sections';
import { showingGame } from '../shell/showGame';
import { useChangeSetup } from '../shell/useChangeSetup';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';
import { Choice } from '../ui/Choice';
import { GamePage, sourceOf, type LinkedProps } from './GamePage';

const CHIPS = 100;
const WITH_CHIPS = '/craps/chips';

const RULES = [
  'On the first throw, 7 or 11 wins, and 2, 3 or 12 loses.',
  'Any other total is your point. Throw it again to win, before a 7 loses.',
  'With play chips, pick a chip and tap the table to bet. The ? in the rack explains any bet.',
];

type Handle = GameHandle<CrapsGame, CrapsMove>;

/** Above 0 if a throw was the player's win, below if a loss: with chips, by what the bets made. */
function luckOf(game: CrapsGame): number {
  return game.chips === null ? { won: 1, lost: -1, playing: 0 }[game.round] : lastThrow(game).net;
}

/** The wins since the last loss. */
function winsInARow({ start, moves }: Handle): number {
  let game = start;
  let wins = 0;
  for (const move of moves) {
    game = play(game, move);
    const luck = luckOf(game);
    if (luck > 0) wins++;
    if (luck < 0) wins = 0;
  }
  return wins;
}

export default function CrapsPage({ linked }: LinkedProps<CrapsGame>): ReactElement {
  const handle = useRef<Handle>(null);
  const changeSetup = useChangeSetup();
  const [betting] = useRoute(WITH_CHIPS);
  const route = betting ? WITH_CHIPS : '/craps';

  function record(_: CrapsMove, game: CrapsGame): void {
    const luck = luckOf(game);
    if (linked || !handle.current || !luck) return;
    const { helped } = handle.current;
    const put = (id: string, value: number): void =>
      results.put(id, { measure: 'score', value, helped });
    if (game.chips !== null) put('craps/most-chips', game.chips + onTable(game));
    if (luck > 0) put('craps/wins-in-a-row', winsInARow(handle.current));
  }

  return (
    <GamePage
      section={SECTIONS.craps}
      lead="Two dice, and the exact odds beside every throw."
      rules={RULES}
      bests="Your longest run of wins, and your most chips, will show here."
      linked={linked}
      share={<ShareButton of={handle} encode={encode} />}
      game={
        <Craps
          key={route}
          {...sourceOf(route, linked)}
          chips={betting ? CHIPS : undefined}
          theme={useTheme()}
          hide={linked && ['newGame']}
          controllerRef={handle}
          onMove={record}
        />
      }
      offer={
        !betting && (
          <button type="button" className="button" onClick={() => changeSetup(WITH_CHIPS)}>
            Bet play chips at the table
          </button>
        )
      }
      setup={
        <Choice
          legend="Table"
          value={route}
          options={[
            ['/craps', 'Dice only'],
            [WITH_CHIPS, 'With play chips'],
          ]}
          onChange={showingGame(changeSetup)}
        />
      }
    />
  );
}
