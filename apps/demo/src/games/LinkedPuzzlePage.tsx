import { rules, type Puzzle } from '@lights/core';
import { useMemo, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Share } from '../link/Share';
import { SitePuzzle } from '../play/SitePuzzle';
import { Page, Stage, wideFor } from '../shell/Page';
import { looksOf } from '../editor/looks';
import { switchOf } from '../editor/naming';
import { readSheet, writeWithoutPlace } from '../editor/sheet';
import { Card } from '../ui/Card';
import { usePageSession, type Linked } from './GamePage';
import { linkedRule } from './linkedRule';

export default function LinkedPuzzlePage({
  linked,
}: {
  readonly linked: Linked<Puzzle>;
}): ReactElement {
  const { route, game } = linked;
  const session = usePageSession(rules, route, linked);
  const sheet = useMemo(() => readSheet(route.slice('/g/'.length)), [route]);
  const hasWords = route.includes('.');
  const looks = useMemo(() => (hasWords ? looksOf(sheet) : {}), [hasWords, sheet]);
  const encode = (puzzle: Puzzle): string => writeWithoutPlace({ ...sheet, puzzle });
  return (
    <Page title="A shared puzzle" lead={linkedRule(sheet)}>
      <Stage
        wide={wideFor(game.cols)}
        game={<SitePuzzle session={session} hide={['newGame', 'remarks']} {...looks} />}
      >
        <Card title="This puzzle came in a link">
          <p className="note">
            Can you solve it at par? Point at a {game.buttons ? switchOf(sheet) : 'cell'} to see
            what its press changes. The game is saved apart from your own.
          </p>
          <div className="actions">
            <Share session={session} encode={encode} />
            <Link href={`/solve/${encode(game)}`} className="button">
              Open in the solver
            </Link>
            <Link href="/" className="button primary">
              Play another
            </Link>
          </div>
        </Card>
      </Stage>
    </Page>
  );
}
