import { equal, isInProgress } from '@lights/core/session';
import { attempt } from '../ui/attempt';
import { gameKey } from './gameKeys';
import { keptAt, latestAt, readSave, setKept, type Save } from './saves';

/**
 * - `'game'`, `'board'`: it was taken, in progress or not.
 * - `'known'`: it adds nothing to what is here.
 * - `'clash'`: another game is in progress in its place.
 * - `'unstored'`: storage had no room.
 */
export type Merged = 'game' | 'board' | 'known' | 'clash' | 'unreadable' | 'unstored';

/** Whether `later` has all the moves of `earlier`, on the same board. */
function follows({ timeline: later }: Save, { timeline: earlier }: Save): boolean {
  const shared = later.moves.slice(0, earlier.moves.length);
  return equal(later.start, earlier.start) && equal(shared, earlier.moves);
}

function reasonToStay(ours: Save | undefined, theirs: Save): Merged | undefined {
  if (!ours) return undefined;
  if (follows(ours, theirs)) return 'known';
  if (follows(theirs, ours)) return undefined;
  if (isInProgress(theirs.timeline)) return isInProgress(ours.timeline) ? 'clash' : undefined;
  const oursIsUntouched = !ours.timeline.moves.length && !ours.canReopen;
  return oursIsUntouched && theirs.timeline.moves.length ? undefined : 'known';
}

/** A clock that was running when the file was written has not been on show since. */
const withClockStopped = (text: string): string =>
  JSON.stringify({ ...JSON.parse(text), runningSince: undefined });

function place(route: string, text: string, theirs: Save): Merged {
  const inProgress = isInProgress(theirs.timeline);
  const taken = inProgress ? 'game' : 'board';
  const isRival = ({ options }: { readonly options: string }): boolean =>
    equal(JSON.parse(options), JSON.parse(theirs.options));
  const { slot, game: latest } = latestAt(route);
  const kept = keptAt(route);
  const rival = latest?.save && isRival(latest.save) ? latest : kept.find(isRival);
  const reason = reasonToStay(rival && readSave(route, rival.text), theirs);
  if (reason) return reason;
  if (rival === latest) {
    localStorage.setItem(gameKey(slot), text);
    return taken;
  }
  // Last in the list, which is the first to go if the list is full.
  const others = kept.filter((other) => other !== rival);
  setKept(route, [...others, { options: theirs.options, inProgress, text }]);
  return keptAt(route).some((other) => other.text === text) ? taken : 'unstored';
}

/** Takes a save from a file, where that loses no move that was made here. */
export function mergeSave(route: string, text: string): Merged {
  const theirs = readSave(route, text);
  if (!theirs) return 'unreadable';
  return attempt(() => place(route, withClockStopped(text), theirs)).value ?? 'unstored';
}
