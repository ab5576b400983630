import { unprompted } from '#host';
import type { Game } from '@lights/core';
import {
  createControlledSession,
  createController,
  equal,
  fingerprint,
  missingDealer,
  type ControlledSession,
  type ControllerActions,
  type Playable,
  type SessionController,
} from '@lights/core/internal';
import type { Session } from '@lights/core/session';
import { useEffect, useInsertionEffect, useReducer, useState } from 'react';
import { browserStorage } from '../base/browserStorage';
import { useLatest } from '../base/useLatest';
import { createReporter } from './callbacks';
import { pick } from './props';
import type { GameProps } from './types';

/** Where a hook or a whole game gets its state from. To hold one renders nothing on a move. */
export interface Source<G extends Game, Move, Options, Hint> {
  readonly controller: SessionController<G, Move, Options, Hint>;
  /** Those of whichever controller is current, so each stays the same from render to render. */
  readonly actions: ControllerActions<G, Move, Options>;
  /** The session that the props describe, where they give none. */
  readonly own: ControlledSession<G, Move, Options> | undefined;
  readonly options: Options;
  readonly props: GameProps<G, Move, Options>;
}

interface Front<G> {
  /** Throws for a game that cannot be shown. */
  readonly check?: ((game: G) => void) | undefined;
  /** True where hydration waits for the dealer, so that a server may use it too. */
  readonly awaitsDealer?: boolean | undefined;
  /** The only board, in place of any deal. */
  readonly start?: G | undefined;
}

interface Opened<G extends Game, Move, Options> {
  readonly optionsText: string;
  /** All else that a session keeps for life. */
  readonly terms: readonly unknown[];
  readonly session: ControlledSession<G, Move, Options>;
}

const HELP_ACTIONS = ['requestHint', 'cancelHint', 'markHelped'];

/** All the views of a session share its queue. */
const controllers = new WeakMap<object, unknown>();

function controllerOf<G extends Game, Move, Options, Hint>(
  playable: Playable<G, Move, Options, Hint>,
  session: Session<G, Move, Options>,
): SessionController<G, Move, Options, Hint> {
  if (!controllers.has(session))
    controllers.set(session, createController(playable, session, unprompted));
  return controllers.get(session) as SessionController<G, Move, Options, Hint>;
}

/** The controller of the session that the props give or describe. It calls the props' callbacks. */
export function useSource<G extends Game, Move, Options, Hint>(
  playable: Playable<G, Move, Options, Hint>,
  props: GameProps<G, Move, Options>,
  { check, awaitsDealer, start }: Front<G> = {},
): Source<G, Move, Options, Hint> {
  const { rules } = playable;
  const { session: given, value, defaultValue, ranked } = props;
  const [options] = pick<Options>(props, rules.optionNames ?? ['seed']);
  const optionsText = JSON.stringify(options);
  const terms = [props.storageKey, !!ranked, start];
  const latestProps = useLatest(props);
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const [reporter] = useState(() => createReporter(latestProps));

  function open(previous?: Opened<G, Move, Options>): Opened<G, Move, Options> {
    const hasNewOptions = previous && previous.optionsText !== optionsText;
    const defaultStart = hasNewOptions ? undefined : defaultValue;
    const storageKey =
      props.storageKey ||
      (ranked && !value
        ? `lights:ranked:${rules.kind}:${fingerprint({ options, start: start ?? defaultStart })}`
        : undefined);
    const plain = createControlledSession(
      rules,
      {
        options,
        start,
        defaultStart,
        storage: storageKey ? browserStorage : undefined,
        storageKey,
        oneBoard: !!start,
        ranked,
        check,
        defersDeal: !!playable.dealSlowly,
      },
      {
        value,
        // Under a parent's `value`, other options are only those of the next deal.
        follows: value && previous?.session,
        unknownToServer: !awaitsDealer && !!playable.dealerFor?.(options),
        onProposal(snapshot) {
          // A parent that refuses does not render, and the next move must start from `value`.
          renderAgain();
          reporter.proposed(snapshot);
        },
      },
    );
    const session = {
      ...plain,
      // A site may ask the session itself for a deal whose code has yet to load.
      newGame(chosen?: Options): void {
        const plan = plain.planDeal(chosen);
        if (!plan || !missingDealer(playable, plain, plan.options)) return plain.newGame(chosen);
        controllerOf(playable, session).actions.newGameWith(chosen as Options);
      },
    };
    session.subscribe(reporter.happened);
    return { optionsText, terms, session };
  }

  const [stored, setStored] = useState(() => open());
  const isCurrent = stored.optionsText === optionsText && equal(stored.terms, terms);
  const opened = given || isCurrent ? stored : open(stored);
  if (opened !== stored) setStored(opened);

  const own = given ? undefined : opened.session;
  useEffect(() => own?.settle(value));
  useEffect(() => own?.close, [own]);
  useInsertionEffect(
    () => given?.subscribe(createReporter(latestProps, given.getSnapshot()).happened),
    [given, latestProps],
  );

  const controller = controllerOf(playable, given ?? opened.session);
  const latestController = useLatest(controller);
  const [actions] = useState(() => {
    const forward =
      (name: string) =>
      (...args: unknown[]): void => {
        const { actions, getState } = latestController();
        // A game that cannot be played still needs its first board.
        const isHarmless = HELP_ACTIONS.includes(name) || (name === 'newGame' && !getState().ready);
        if (isHarmless || !latestProps().readOnly) Reflect.get(actions, name)(...args);
      };
    const entries = Object.keys(controller.actions).map((name) => [name, forward(name)]);
    return Object.fromEntries(entries) as ControllerActions<G, Move, Options>;
  });

  return { controller, actions, own, options, props };
}
