import {
  decode,
  encode,
  fromMbf,
  LEVELS,
  rules,
  toGameId,
  toMbf,
  toPositionText,
  view,
  type MinesGame,
  type MinesMove,
} from '@lights/core/mines';
import { Minesweeper, type GameHandle } from '@lights/react';
import { useRef, useState, type ReactElement } from 'react';
import { ShareButton } from '../link/ShareButton';
import { useOpenGame } from '../link/useOpenGame';
import { SECTIONS } from '../shell/sections';
import { results } from '../storage/results';
import { useTheme } from '../storage/settings';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';
import { FileButton } from '../ui/FileButton';
import { SaveButton } from '../ui/SaveButton';
import { GameIdForm } from './GameIdForm';
import { GamePage, sourceOf, type LinkedProps } from './GamePage';

type Handle = GameHandle<MinesGame, MinesMove>;

const RULES = [
  'A number counts the mines in the eight cells round it. Open every other cell to win.',
  'Flag a mine with a right click, a long press or the F key.',
  'Click a number that has all its flags to open the rest round it.',
  'Under [+] are the levels, and boards that never need a guess.',
];

function resultId({ rows, cols, mines, noGuess }: MinesGame): string {
  const [level = `${cols}x${rows}/${mines}-mines`] =
    Object.entries(LEVELS).find(
      ([, at]) => at.rows === rows && at.cols === cols && at.mines === mines,
    ) ?? [];
  return `mines/${level}${noGuess ? '/no-guessing' : ''}`;
}

/** The same mines, with the first click made: on a board that is laid, no other is sure to be safe. */
function fromFirstClick(game: MinesGame): MinesGame {
  const fresh = rules.restart?.(game, game) ?? game;
  return game.start === null ? fresh : rules.play(fresh, { type: 'reveal', cell: game.start });
}

export default function MinesPage({ linked }: LinkedProps<MinesGame>): ReactElement {
  const handle = useRef<Handle | null>(null);
  const [wide, setWide] = useState(false);
  const open = useOpenGame(encode);
  const current = (): MinesGame => (handle.current as Handle).game;

  function follow(latest: Handle | null): void {
    handle.current = latest;
    if (latest) setWide(latest.game.cols > 16);
  }

  return (
    <GamePage
      section={SECTIONS.mines}
      lead="Clear the field by reason alone, with hints that show their proof."
      rules={RULES}
      bests="Your fastest win at each level will show here."
      linked={linked}
      wide={wide}
      share={<ShareButton of={handle} encode={encode} pick={({ game }) => fromFirstClick(game)} />}
      game={
        <Minesweeper
          {...sourceOf('/mines', linked)}
          theme={useTheme()}
          hide={linked && ['newGame', 'settings']}
          controllerRef={follow}
          onWin={(game, { playedMs, helped }) => {
            if (!linked)
              results.put(resultId(game), {
                measure: 'time',
                value: playedMs,
                helped,
              });
          }}
        />
      }
    >
      <Card title="Boards from other programs">
        <div className="actions">
          <FileButton
            accept=".mbf"
            maxMegabytes={1}
            onFile={async (file) => open(fromMbf(await file.arrayBuffer()))}
          >
            Open MBF
          </FileButton>
          <SaveButton fileName="board.mbf" content={() => toMbf(current())}>
            Save MBF
          </SaveButton>
          <CopyButton name="Game ID" text={() => toGameId(current())}>
            Copy game ID
          </CopyButton>
          <CopyButton name="Position" text={() => toPositionText(view(current()))}>
            Copy position
          </CopyButton>
        </div>
        <GameIdForm program="Mines" example="4x4:0,0,u0005" onId={(id) => open(decode(id))} />
      </Card>
    </GamePage>
  );
}
