import { encode, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../link/links';
import { SitePuzzle } from '../play/SitePuzzle';
import { Page, Stage } from '../shell/Page';
import { Card } from '../ui/Card';
import { CopyButton } from '../ui/CopyButton';
import type { Linked } from './GamePage';

export default function LinkedPuzzlePage({
  linked,
}: {
  readonly linked: Linked<Puzzle>;
}): ReactElement {
  const { route, game } = linked;
  return (
    <Page title="A shared puzzle" lead="Can you solve it at par?">
      <Stage
        wide={game.cols > 16}
        game={<SitePuzzle route={route} defaultValue={game} hide={['newGame']} />}
      >
        <Card title="This puzzle came in a link">
          <p className="note">
            Point at a cell to see what its press changes. The game is saved apart from your own.
          </p>
          <div className="actions">
            <CopyButton name="Link to this game" text={() => addressOf(route)}>
              Copy a link
            </CopyButton>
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
