import { checkFields } from '../base/check';
import type { Game, Rules } from '../game';
import type { Save, Timeline } from '../timeline';
import { NEW_CLOCK, tick, type Clock } from './clock';
import type { LastChange } from './types';

/** How a board was come by. */
export interface Dealing<Options> {
  /** How many times New game was used: under a seed, it picks the next board. */
  readonly deals: number;
  /** The options given to `newGame`, which replace the session's own. */
  readonly chosen?: Options | undefined;
  /** The options that dealt this very board, where that is known. */
  readonly dealt?: Options | undefined;
}

/** One game with its clock, as it is stored or put aside. */
export interface Packed<G extends Game, Move, Options>
  extends Save<G, Move>, Dealing<Options>, Clock {
  readonly retried?: true | undefined;
}

export interface Aside<G extends Game, Move, Options> {
  readonly packed: Packed<G, Move, Options>;
  /** True after a restart: what is learnt of the board then helps with this game too. */
  readonly sameBoard: boolean;
}

/** All that a session knows, as one immutable value. */
export interface Sitting<G extends Game, Move, Options> extends Dealing<Options> {
  readonly timeline: Timeline<G, Move>;
  readonly clock: Clock;
  /** True once another try at this board was played. */
  readonly retried?: true | undefined;
  readonly aside?: Aside<G, Move, Options> | undefined;
  readonly last?: LastChange<G, Move> | undefined;
  /** True while the first deal is deferred, and the game is a blank. It is never saved. */
  readonly awaitsDeal?: boolean | undefined;
  readonly hintRequested?: boolean | undefined;
}

export function sitAt<G extends Game, Move, Options>(
  timeline: Timeline<G, Move>,
  dealing: Dealing<Options> = { deals: 0 },
): Sitting<G, Move, Options> {
  return { ...dealing, timeline, clock: NEW_CLOCK };
}

/** Whether to lose this game would cost the player something. */
export function isInProgress<G extends Game, Move>(timeline: Timeline<G, Move>): boolean {
  checkFields('The timeline', timeline, ['steps']);
  const { steps, cursor, ended } = timeline;
  return steps.length > 0 && (!ended || cursor < steps.length);
}

/** Brings the clock up to `now`. It runs on where the game is on show, has begun and has not ended. */
export function timed<G extends Game, Move, Options>(
  rules: Rules<G, Move, Options>,
  sitting: Sitting<G, Move, Options>,
  onShow: boolean,
  now: number,
): Sitting<G, Move, Options> {
  const { timeline, clock } = sitting;
  const begun =
    clock.startedAt !== undefined ||
    (timeline.steps.length > 0 && (rules.hasBegun?.(timeline.game) ?? true));
  return { ...sitting, clock: tick(clock, onShow && begun && !timeline.ended, now) };
}
