import { encode, rules, type TilesGame } from '@lights/core/tiles';
import { NumberTiles } from '@lights/react';
import type { ReactElement } from 'react';
import { Share } from '../link/Share';
import { HelpNote } from '../play/HelpNote';
import { SECTIONS } from '../shell/sections';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';
import { GamePage, usePageSession, type LinkedProps } from './GamePage';

const RULES = [
  'Place the first number of the queue. An empty cell takes it and turns green.',
  'A green cell adds the number to its own and turns red. A red cell takes no more.',
  'A row or a column full of one value clears, and its sum is added to your score.',
  'Higher numbers come as the score grows. The game ends when every cell is red.',
];

export default function TilesPage({ linked }: LinkedProps<TilesGame>): ReactElement {
  const session = usePageSession(rules, '/tiles', linked);
  return (
    <GamePage
      section={SECTIONS.tiles}
      lead="Add numbers up into even lines, for as long as the board has room."
      rules={RULES}
      bests="Your highest score will show here when a game ends."
      bestsNote={
        <HelpNote session={session} cost="even a higher score cannot beat one made without help" />
      }
      linked={linked}
      share={<Share session={session} encode={encode} />}
      game={
        <NumberTiles
          session={session}
          theme={useTheme()}
          hide={linked && ['newGame']}
          onEnd={({ score }, { helped }) => {
            if (!linked) results.put('tiles/score', { measure: 'score', value: score, helped });
          }}
        />
      }
    />
  );
}
