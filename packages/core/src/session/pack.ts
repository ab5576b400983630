import { checkCount, checkFields, refuse } from '../base/check';
import { fingerprint } from '../base/equal';
import { fail } from '../base/errors';
import type { Game } from '../game';
import { restore, save } from '../timeline';
import { readClock } from './clock';
import { sketch } from './deal';
import type { Setup } from './setup';
import { stringify } from './stringify';
import { timed, type Aside, type Packed, type Sitting } from './sitting';

/** What stands under a storage key, as JSON. Fields are only ever added to it. */
interface Stored<G extends Game, Move, Options> extends Packed<G, Move, Options> {
  /** The session's options, as JSON. */
  readonly options: string;
  /** The fingerprint of the session's `start`. */
  readonly origin?: number | undefined;
  /** The fingerprint of `start`. It shows damage that leaves a valid board, such as a lost option. */
  readonly print?: number | undefined;
  readonly aside?: Aside<G, Move, Options> | undefined;
}

/** A save that was read. */
export interface Opened<G extends Game, Move, Options> {
  readonly text: string;
  readonly options: string;
  readonly origin?: number | undefined;
  readonly sitting: Sitting<G, Move, Options>;
}

function pack<G extends Game, Move, Options>(
  sitting: Sitting<G, Move, Options>,
): Packed<G, Move, Options> {
  const { timeline, deals, chosen, dealt, retried, clock } = sitting;
  return { ...save(timeline), deals, chosen, dealt, retried, ...clock };
}

export function putAside<G extends Game, Move, Options>(
  { rules, now }: Setup<G, Move, Options>,
  sitting: Sitting<G, Move, Options>,
  sameBoard: boolean,
): Aside<G, Move, Options> {
  return { packed: pack(timed(rules, sitting, false, now())), sameBoard };
}

/** Checks every part, and throws where one is wrong. The clock comes back stopped. */
export function unpack<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  packed: Packed<G, Move, Options>,
): Sitting<G, Move, Options> {
  // Before the replay, which would take long on a board that is too large.
  setup.check(packed.start);
  const timeline = restore(setup.rules, packed);
  const { playedMs, runningSince, startedAt, dealt } = packed;
  const moments = [runningSince, startedAt].filter((time) => time !== undefined);
  for (const time of [playedMs, ...moments]) {
    if (!Number.isFinite(time) || time < 0) refuse('A time', '0 or more', time);
  }
  if (dealt !== undefined) checkFields('dealt', dealt);
  return {
    timeline,
    clock: readClock({ playedMs, runningSince, startedAt }, setup.now()),
    deals: checkCount('deals', packed.deals),
    chosen: packed.chosen === undefined ? undefined : checkChosen(setup, packed.chosen),
    dealt,
    retried: packed.retried ? true : undefined,
  };
}

function checkChosen<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  stored: Options,
): Options {
  if (Array.isArray(stored)) refuse('chosen', 'an object', stored);
  checkFields('chosen', stored);
  // Saves of format 1 may hold names that `create` does not know.
  const { optionNames } = setup.rules;
  const known = Object.entries(stored as object).filter(
    ([name]) => optionNames?.includes(name) ?? true,
  );
  const chosen = Object.fromEntries(known) as Options;
  sketch(setup, chosen);
  return chosen;
}

export function writeSave<G extends Game, Move, Options>(
  sitting: Sitting<G, Move, Options>,
  options: string,
  origin: number | undefined,
): Opened<G, Move, Options> {
  const { aside, timeline } = sitting;
  const print = fingerprint(timeline.start);
  const stored: Stored<G, Move, Options> = { ...pack(sitting), options, origin, print, aside };
  return { text: stringify(stored), options, origin, sitting };
}

/** Throws for a save that cannot be read. */
export function readSave<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  text: string,
): Opened<G, Move, Options> {
  const stored = JSON.parse(text) as Stored<G, Move, Options>;
  checkFields('The save', stored, ['start', 'options']);
  const { options, origin, print, aside } = stored;
  checkFields('options', JSON.parse(options));
  if (print !== undefined && print !== fingerprint(stored.start)) {
    fail('invalid-save', 'The save cannot be read: its board was changed');
  }
  // The game that was put aside is checked if it is reopened.
  const sitting = { ...unpack(setup, stored), aside: aside?.packed ? aside : undefined };
  return { text, options, origin, sitting };
}
