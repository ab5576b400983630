import type { Game, Rules } from '@lights/core';
import { createSession, type Session, type SessionConfig } from '@lights/core/session';
import { checkFitsScreen } from '../link/links';
import { browserStorage, gameKey } from './gameKeys';

/** The game that is saved under `route`, or a new one. */
export function openSession<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  route: string,
  config: Pick<SessionConfig<G, NoInfer<Options>>, 'options' | 'defaultStart' | 'defersDeal'>,
): Session<G, Move, Options> {
  return createSession(rules, {
    ...config,
    storage: browserStorage,
    storageKey: gameKey(route),
    check: checkFitsScreen,
  });
}
