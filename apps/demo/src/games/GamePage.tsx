import type { Game, Rules } from '@lights/core';
import type { Session } from '@lights/core/session';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Bests } from '../progress/Bests';
import { detailOf } from '../progress/names';
import { useLastRoutes, useRememberRoute } from '../shell/lastRoute';
import { Page, Stage, type Wide } from '../shell/Page';
import type { Section } from '../shell/sections';
import { gameKey } from '../storage/gameKeys';
import { openSession } from '../storage/openSession';
import { useAccount } from '../ui/accounts';
import { Card } from '../ui/Card';
import { WhatWasRead } from '../ui/WhatWasRead';

/** A game that came in a link. */
export interface Linked<G extends Game> {
  readonly route: string;
  readonly game: G;
}

export interface LinkedProps<G extends Game> {
  readonly linked?: Linked<G>;
}

interface Source<G> {
  readonly storageKey: string;
  readonly defaultValue?: G;
}

/** A linked game has a save of its own, so the player's own game stays as it is. */
export function sourceOf<G extends Game>(route: string, linked: Linked<G> | undefined): Source<G> {
  return { storageKey: gameKey(linked?.route ?? route), defaultValue: linked?.game };
}

/** The same, as a session, for a page that follows or steers its game. */
export function usePageSession<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  ownRoute: string,
  linked: Linked<G> | undefined,
): Session<G, Move, Options> {
  const route = linked?.route ?? ownRoute;
  const defaultStart = linked?.game;
  return useMemo(() => openSession(rules, route, { defaultStart }), [rules, route, defaultStart]);
}

interface GamePageProps {
  readonly section: Section;
  readonly lead: string;
  readonly rules: readonly string[];
  /** What earns a place among the player's best. */
  readonly bests: string;
  /** Stands with them: what would keep this game from being one. */
  readonly bestsNote?: ReactNode;
  readonly linked?: Linked<Game>;
  readonly game: ReactNode;
  readonly wide?: Wide;
  readonly share: ReactNode;
  /** Chooses what to play. A linked game has no such choice. */
  readonly setup?: ReactNode;
  /** A choice from the setup that must be in view on a phone too. */
  readonly offer?: ReactNode;
  readonly children?: ReactNode;
}

export function GamePage({
  section,
  lead,
  rules,
  bests,
  bestsNote,
  linked,
  game,
  wide,
  share,
  setup,
  offer,
  children,
}: GamePageProps): ReactElement {
  const [route] = useLocation();
  useRememberRoute(setup ? route : undefined);
  const routeOf = useLastRoutes();
  const account = useAccount(linked?.route);
  const prefix = `${section.route.slice(1)}/`;
  return (
    <Page
      title={section.name}
      lead={
        linked
          ? 'This game came from elsewhere, so it sets no record. Your own is as you left it.'
          : lead
      }
    >
      <Stage game={game} wide={wide} offer={!linked && offer}>
        {account && (
          <Card>
            <WhatWasRead {...account} />
          </Card>
        )}
        {setup && !linked && <Card>{setup}</Card>}
        <Card title="How to play">
          <ul className="rules">
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
          <div className="actions">
            {share}
            {linked && (
              <Link href={routeOf(section)} className="button primary">
                Go to my own game
              </Link>
            )}
          </div>
        </Card>
        {!linked && (
          <Bests nameOf={(id) => id.startsWith(prefix) && detailOf(id)} empty={bests}>
            {bestsNote}
          </Bests>
        )}
        {children}
      </Stage>
    </Page>
  );
}
