import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Dots } from '../ui/Dots';
import { Page } from './Page';

interface DeadEndProps {
  readonly title?: string;
  readonly problem?: string;
}

export function DeadEnd({
  title = 'Nothing here',
  problem = 'No page has this address.',
}: DeadEndProps): ReactElement {
  return (
    <Page title={title}>
      <div className="card dead-end">
        <Dots picture="#...#/.#.#./..#../.#.#./#...#" />
        <p role="alert">{problem} Your saved games are as you left them.</p>
        <Link href="/" className="button primary">
          Play Lights Out
        </Link>
      </div>
    </Page>
  );
}

export function BrokenLink({ problem }: Pick<DeadEndProps, 'problem'>): ReactElement {
  return <DeadEnd title="This link does not open" problem={problem} />;
}
