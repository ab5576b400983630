import { encode, type Puzzle } from '@lights/core';
import type { GameHandle } from '@lights/react';
import { useRef, type ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { ShareButton } from '../link/ShareButton';
import { DeadEnd } from '../shell/DeadEnd';
import { Guard } from '../shell/Guard';
import { rememberRoute, useRememberRoute } from '../shell/lastRoute';
import { Page, Stage } from '../shell/Page';
import { useChangeSetup } from '../shell/useChangeSetup';
import { formatBest, results, useResults } from '../storage/results';
import { problemOf } from '../ui/attempt';
import { Card } from '../ui/Card';
import { Problem } from '../ui/Problem';
import { optionsOf, readSetup, routeOf, type Setup } from './setup';
import { SetupForm } from './SetupForm';
import { SitePuzzle } from './SitePuzzle';
import { Teasers } from './Teasers';
import { VARIANTS } from './variants';

export function PlayPage(): ReactElement {
  const setup = readSetup(useParams());
  return setup ? <Play setup={setup} /> : <DeadEnd problem="This address names no puzzle." />;
}

function Play({ setup }: { readonly setup: Setup }): ReactElement {
  const [address] = useLocation();
  const changeSetup = useChangeSetup();
  const puzzle = useRef<GameHandle<Puzzle, number>>(null);
  const route = routeOf(setup);
  // The site opens on the first page unasked, so that is a choice only once it is played.
  useRememberRoute(address === '/' ? undefined : route);
  const resultId = route.slice(1);
  const best = useResults()[resultId];
  return (
    <Page title="Lights Out" lead={VARIANTS[setup.variant].rule}>
      <Stage
        wide={setup.cols > 16}
        game={
          <Guard subject={route} fallback={(error) => <Problem>{problemOf(error)}</Problem>}>
            <SitePuzzle
              {...optionsOf(setup)}
              route={route}
              controllerRef={puzzle}
              onMove={() => rememberRoute(route)}
              onWin={(_, { playedMs, helped }) =>
                results.put(resultId, { measure: 'time', value: playedMs, helped })
              }
            />
          </Guard>
        }
      >
        <Card>
          <SetupForm setup={setup} onChange={(next) => changeSetup(routeOf(next))} />
          <div className="actions ruled">
            <ShareButton of={puzzle} encode={encode} />
            <p className="note">
              {best ? `Your fastest: ${formatBest(best)}` : 'Par is the fewest presses that win.'}
            </p>
          </div>
        </Card>
      </Stage>
      <Teasers />
    </Page>
  );
}
