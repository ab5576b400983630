import { lazy, Suspense, type ReactElement } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { GAME_PAGES } from './games/pages';
import { PlayPage } from './play/PlayPage';
import { DeadEnd } from './shell/DeadEnd';
import { Guard } from './shell/Guard';
import { Shell } from './shell/Shell';
import { Problem } from './ui/Problem';

// All but the first page load on demand.
const PAGES = {
  '/daily/:date?': lazy(() => import('./daily/DailyPage')),
  '/campaign': lazy(() => import('./campaign/CampaignPage')),
  '/campaign/:level': lazy(() => import('./campaign/LevelPage')),
  '/lesson': lazy(() => import('./lesson/LessonPage')),
  '/lesson/alone': lazy(() => import('./lesson/PracticePage')),
  '/solve/:code?': lazy(() => import('./solve/SolvePage')),
  '/odds/:code?': lazy(() => import('./odds/OddsPage')),
  '/mines': GAME_PAGES.mines,
  '/chain': GAME_PAGES.chain,
  '/tiles': GAME_PAGES.tiles,
  '/craps/:table?': GAME_PAGES.craps,
  '/dice/:dice?': GAME_PAGES.dice,
  '/g/*?': lazy(() => import('./link/LinkPage')),
  '/make/:part?': lazy(() => import('./make/MakePage')),
  '/playground': lazy(() => import('./playground/PlaygroundPage')),
  '/progress': lazy(() => import('./progress/ProgressPage')),
};

const PuzzlePage = lazy(() => import('./make/PuzzlePage'));

export function App(): ReactElement {
  return (
    <Router hook={useHashLocation}>
      <Switch>
        <Route path="/puzzle/*?">
          <Guard
            subject="puzzle"
            fallback={() => <Problem>This puzzle did not load. Try a reload.</Problem>}
          >
            <Suspense>
              <PuzzlePage />
            </Suspense>
          </Guard>
        </Route>
        <Route>
          <Shell>
            <Switch>
              <Route path="/" component={PlayPage} />
              <Route path="/play/:variant/:size?/:par?" component={PlayPage} />
              {Object.entries(PAGES).map(([path, LazyPage]) => (
                <Route key={path} path={path}>
                  <LazyPage />
                </Route>
              ))}
              <Route>
                <DeadEnd />
              </Route>
            </Switch>
          </Shell>
        </Route>
      </Switch>
    </Router>
  );
}
