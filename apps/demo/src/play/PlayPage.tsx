import { encode } from '@lights/core';
import { useMemo, type ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { Share } from '../link/Share';
import { DeadEnd } from '../shell/DeadEnd';
import { Guard } from '../shell/Guard';
import { rememberRoute, useRememberRoute } from '../shell/lastRoute';
import { Page, Stage, wideFor } from '../shell/Page';
import { useChangeSetup } from '../shell/useChangeSetup';
import { openSession } from '../storage/openSession';
import { formatBest, results, useResults } from '../storage/results';
import { attempt, problemOf } from '../ui/attempt';
import { Card } from '../ui/Card';
import { Problem } from '../ui/Problem';
import { optionsOf, readSetup, routeOf, rules, type Setup } from './setup';
import { SetupForm } from './SetupForm';
import { SitePuzzle } from './SitePuzzle';
import { Teasers } from './Teasers';
import { TimeNote } from './TimeNote';
import { VARIANTS } from './variants';

export function PlayPage(): ReactElement {
  const { variant, size, par } = useParams();
  const setup = useMemo(() => readSetup({ variant, size, par }), [variant, size, par]);
  return setup ? <Play setup={setup} /> : <DeadEnd problem="This address names no puzzle." />;
}

function Play({ setup }: { readonly setup: Setup }): ReactElement {
  const [address] = useLocation();
  const changeSetup = useChangeSetup();
  const route = routeOf(setup);
  const { value: session, problem } = useMemo(
    () =>
      attempt(() =>
        openSession(rules, routeOf(setup), { options: optionsOf(setup), defersDeal: true }),
      ),
    [setup],
  );
  // The site opens on the first page unasked, so that is a choice only once it is played.
  useRememberRoute(address === '/' || !session ? undefined : route);
  const resultId = route.slice(1);
  const best = useResults()[resultId];
  return (
    <Page title="Lights Out" lead={VARIANTS[setup.variant].rule}>
      <Stage
        wide={wideFor(setup.cols)}
        game={
          session ? (
            <Guard subject={route} fallback={(error) => <Problem>{problemOf(error)}</Problem>}>
              <SitePuzzle
                key={route}
                session={session}
                onMove={() => rememberRoute(route)}
                onWin={(_, { playedMs, helped }) => {
                  if (!session.getSnapshot().firstTry) return;
                  results.put(resultId, { measure: 'time', value: playedMs, helped });
                }}
              />
            </Guard>
          ) : (
            <Problem>{problem}</Problem>
          )
        }
      >
        <Card>
          <SetupForm setup={setup} onChange={(next) => changeSetup(routeOf(next))} />
          <div className="actions ruled">
            {session && <Share session={session} encode={encode} />}
            <p className="note">
              {best ? `Your fastest: ${formatBest(best)}` : 'Par is the fewest presses that win.'}
            </p>
          </div>
          {session && <TimeNote session={session} />}
        </Card>
      </Stage>
      <Teasers />
    </Page>
  );
}
