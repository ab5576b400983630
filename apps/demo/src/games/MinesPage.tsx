import {
  encode,
  fromMbf,
  rules,
  toGameId,
  toMbf,
  toPositionText,
  view,
  type MinesGame,
} from '@lights/core/mines';
import { Minesweeper, useSession } from '@lights/react';
import type { ReactElement } from 'react';
import { giveAway } from '../link/giveAway';
import { Share } from '../link/Share';
import { useOpenGame } from '../link/useOpenGame';
import { HelpNote } from '../play/HelpNote';
import { MinesRecord } from '../progress/MinesRecord';
import { wideFor } from '../shell/Page';
import { SECTIONS } from '../shell/sections';
import { useTheme } from '../storage/settings';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';
import { FileButton } from '../ui/FileButton';
import { SaveButton } from '../ui/SaveButton';
import { GamePage, usePageSession, type LinkedProps } from './GamePage';
import { MinesPaste } from './MinesPaste';
import { levelOf, recordMove } from './minesRecord';
import { useNewGameKey } from './useNewGameKey';

const RULES = [
  'A number counts the mines in the eight cells round it. Open every other cell to win.',
  'Flag a mine with a right click, a long press or the F key.',
  'Click a number that has all its flags to open the rest round it.',
  'The settings hold the levels, and boards that never need a guess. F2 starts a new game.',
];

/** The same mines, with the first click made: on a board that is laid, no other is sure to be safe. */
function fromFirstClick(game: MinesGame): MinesGame {
  const fresh = rules.restart?.(game, game) ?? game;
  return game.start === null ? fresh : rules.play(fresh, { type: 'reveal', cell: game.start });
}

export default function MinesPage({ linked }: LinkedProps<MinesGame>): ReactElement {
  const session = usePageSession(rules, '/mines', linked);
  const { game } = useSession(session);
  const open = useOpenGame(session, encode);
  useNewGameKey(linked ? undefined : session.newGame);

  return (
    <GamePage
      section={SECTIONS.mines}
      lead="Clear the field by reason alone, with hints that show their proof."
      rules={RULES}
      bests="Your fastest win at each level will show here."
      bestsNote={
        <HelpNote
          session={session}
          cost="a win counts apart, and cannot beat a time made without help"
        />
      }
      linked={linked}
      wide={wideFor(game.cols)}
      share={<Share session={session} encode={encode} puzzleOf={() => fromFirstClick(game)} />}
      game={
        <Minesweeper
          session={session}
          theme={useTheme()}
          hide={linked && ['newGame', 'settings']}
          onMove={linked ? undefined : () => recordMove(session.getSnapshot())}
        />
      }
    >
      {!linked && <MinesRecord level={levelOf(game)} />}
      <Card title="Boards from other programs">
        <div className="actions">
          <FileButton
            maxMegabytes={1}
            onFile={async (file) => open(fromMbf(await file.arrayBuffer()))}
          >
            Open MBF
          </FileButton>
          <SaveButton fileName="board.mbf" content={() => giveAway(session, () => toMbf(game))}>
            Save MBF
          </SaveButton>
          <CopyButton name="Game ID" text={() => giveAway(session, () => toGameId(game))}>
            Copy game ID
          </CopyButton>
          <CopyButton
            name="Position"
            text={() => giveAway(session, () => toPositionText(view(game)))}
          >
            Copy position
          </CopyButton>
        </div>
        <p className="note">
          These tell where the mines are, or may be. To save or copy a running game counts as help.
        </p>
        <MinesPaste onGame={open} />
      </Card>
    </GamePage>
  );
}
