import { encode, type TilesGame } from '@lights/core/tiles';
import { NumberTiles, type GameHandle } from '@lights/react';
import { useRef, type ReactElement } from 'react';
import { ShareButton } from '../link/ShareButton';
import { SECTIONS } from '../shell/sections';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';
import { GamePage, sourceOf, type LinkedProps } from './GamePage';

const RULES = [
  'Place the first number of the queue. An empty cell takes it and turns green.',
  'A green cell adds the number to its own and turns red. A red cell takes no more.',
  'A row or a column full of one value clears, and its sum is added to your score.',
  'Higher numbers come as the score grows. The game ends when every cell is red.',
];

export default function TilesPage({ linked }: LinkedProps<TilesGame>): ReactElement {
  const handle = useRef<GameHandle<TilesGame, number>>(null);
  return (
    <GamePage
      section={SECTIONS.tiles}
      lead="Add numbers up into even lines, for as long as the board has room."
      rules={RULES}
      bests="Your highest score will show here when a game ends."
      linked={linked}
      share={<ShareButton of={handle} encode={encode} />}
      game={
        <NumberTiles
          {...sourceOf('/tiles', linked)}
          theme={useTheme()}
          hide={linked && ['newGame']}
          controllerRef={handle}
          onEnd={({ score }, { helped }) => {
            if (!linked) results.put('tiles/score', { measure: 'score', value: score, helped });
          }}
        />
      }
    />
  );
}
