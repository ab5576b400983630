import { equal } from '../base/equal';
import type { Game } from '../game';
import { markHelped, save } from '../timeline';
import { openArchive } from './archive';
import { hasStalled, tick } from './clock';
import { putAside, type Opened } from './pack';
import type { Setup } from './setup';
import { isInProgress, timed, type Sitting } from './sitting';
import { takeSnapshot } from './snapshot';
import type { Listener, Snapshot } from './types';

/** A sitting to go on with, and the text of the save that it came from. */
export interface Found<G extends Game, Move, Options> {
  readonly sitting: Sitting<G, Move, Options>;
  readonly text?: string | undefined;
}

/** Holds the current sitting, keeps it in step with storage, and tells the listeners. */
export interface Store<G extends Game, Move, Options> {
  current(): Sitting<G, Move, Options>;
  getSnapshot(): Snapshot<G, Move, Options>;
  /** Takes a change to the current game, and saves it. */
  commit(sitting: Sitting<G, Move, Options>): void;
  /** Looks for a save that has got to `value`. It changes nothing. */
  find(value: G): Found<G, Move, Options> | undefined;
  /** Turns to another game, which is saved from its first change on. */
  turnTo(found: Found<G, Move, Options>): void;
  /** Takes up a newer save; with `value`, only one that is at that game. */
  sync(value?: G): void;
  isPaused(): boolean;
  setPaused(paused: boolean): void;
  expectHeartbeats(expected: boolean): void;
}

export function openStore<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  listeners: ReadonlySet<Listener<G, Move, Options>>,
  begin: () => Sitting<G, Move, Options>,
  firstValue?: G,
): Store<G, Move, Options> {
  type Own = Sitting<G, Move, Options>;
  const { rules, now, storage } = setup;
  const archive = storage && openArchive(setup, storage);
  const untold: Snapshot<G, Move, Options>[] = [];
  let paused = false;
  let saveFailed = false;
  let hasHeartbeats = false;

  function find(value?: G): Opened<G, Move, Options> | undefined {
    try {
      return archive?.find(value);
    } catch {
      // Storage is blocked, which the next write will report.
      return undefined;
    }
  }

  const first = find(firstValue);
  /** The save that `sitting` was last read from or written to. No other is ever written over. */
  let ownText = first?.text;
  let sitting = timed(rules, first?.sitting ?? begin(), true, now());
  /** The history in that save. Any other holds play that is in this tab alone. */
  let savedLine = sitting.timeline;
  if (!first) writeFirstDeal();
  let snapshot = takeSnapshot(setup, sitting, saveFailed);

  function write(isWanted = (): boolean => true): void {
    try {
      if (!archive || !isWanted()) return;
      ownText = archive.write(sitting, ownText);
      savedLine = sitting.timeline;
      saveFailed = false;
    } catch {
      saveFailed = true;
    }
  }

  /** A reload should show the same deal, but a game that is never played must not displace one. */
  function writeFirstDeal(): void {
    write(() => !sitting.awaitsDeal && !!archive?.isEmpty());
  }

  /** A listener may act at once. The others still hear of each snapshot, and in order. */
  function publish(): void {
    snapshot = takeSnapshot(setup, sitting, saveFailed);
    if (untold.push(snapshot) > 1) return;
    const errors: unknown[] = [];
    for (const told of untold) {
      for (const listener of [...listeners]) {
        try {
          listener(told);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    untold.length = 0;
    if (errors.length) throw errors[0];
  }

  /** Each tab counts the time in which it shows the game, so the clock that is ahead is right. */
  function merge(theirs: Own): Own {
    const sameTry =
      theirs.clock.startedAt === sitting.clock.startedAt &&
      equal(theirs.timeline.start, sitting.timeline.start);
    if (!sameTry || theirs.timeline.ended) return theirs;
    const ours = tick(sitting.clock, false, now());
    const clock = ours.playedMs > theirs.clock.playedMs ? ours : theirs.clock;
    // Where only the clock has moved, a hint or a selection stays on show.
    const unmoved = equal(save(theirs.timeline), save(sitting.timeline));
    return unmoved ? { ...sitting, aside: theirs.aside, clock } : { ...theirs, clock };
  }

  /** Play that could not be saved goes on. What another tab has played meanwhile can be reopened. */
  function holdOn({ text, sitting: theirs }: Opened<G, Move, Options>): void {
    const line = theirs.timeline;
    const hasMoved = !equal(save(line), save(savedLine));
    ownText = text;
    savedLine = line;
    if (!hasMoved) return;
    const sameBoard = equal(line.start, sitting.timeline.start);
    if (isInProgress(line)) sitting = { ...sitting, aside: putAside(setup, theirs, sameBoard) };
    if (sameBoard && line.help === 'lasting') {
      sitting = { ...sitting, timeline: markHelped(sitting.timeline) };
    }
    publish();
  }

  function turnTo(found: Found<G, Move, Options>): void {
    ownText = found.text;
    savedLine = found.sitting.timeline;
    sitting = timed(rules, found.sitting, !paused, now());
    publish();
  }

  return {
    current: () => sitting,
    getSnapshot: () => snapshot,
    find,
    turnTo,
    commit(next) {
      const isFirstDeal = sitting.awaitsDeal && !next.last;
      if (next.last !== sitting.last) paused = false;
      sitting = next;
      if (isFirstDeal) {
        savedLine = next.timeline;
        writeFirstDeal();
      } else write();
      publish();
    },
    sync(value) {
      if (hasHeartbeats && hasStalled(sitting.clock, now())) {
        sitting = { ...sitting, clock: { ...sitting.clock, runningSince: now() } };
        publish();
      }
      const found = find(value);
      if (!found || found.text === ownText) return;
      if (sitting.timeline !== savedLine) holdOn(found);
      else turnTo({ ...found, sitting: merge(found.sitting) });
    },
    expectHeartbeats(expected) {
      hasHeartbeats = expected;
    },
    isPaused: () => paused,
    setPaused(pause) {
      paused = pause;
      const next = timed(rules, sitting, !paused, now());
      if ((next.clock.runningSince ?? sitting.clock.runningSince) === undefined) return;
      sitting = next;
      // The clock alone must not bring back a save that the site has removed.
      write(() => ownText !== undefined && !archive?.isEmpty());
      publish();
    },
  };
}
