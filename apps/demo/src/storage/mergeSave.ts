import { equal, isInProgress } from '@lights/core/internal';
import { attempt } from '../ui/attempt';
import { gameKey } from './gameKeys';
import { isUntouched, keptAt, latestAt, readSave, setKept, type Save } from './saves';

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
  if (!ours || (isUntouched(ours) && !isUntouched(theirs))) return undefined;
  if (follows(ours, theirs)) return 'known';
  if (follows(theirs, ours)) return undefined;
  if (isInProgress(theirs.timeline)) return isInProgress(ours.timeline) ? 'clash' : undefined;
  return 'known';
}

/** Whether `other` tells of a hint on the board that `save` is still playing, and `save` does not. */
const lacksMark = ({ timeline: own }: Save, other: Save | undefined): boolean =>
  other?.timeline.help === 'lasting' &&
  own.help !== 'lasting' &&
  !own.ended &&
  equal(own.start, other.timeline.start);

const withMark = (text: string): string =>
  JSON.stringify({ ...JSON.parse(text), helped: true, help: undefined });

/** A clock that was running when the file was written has not been on show since. */
const withClockStopped = (text: string): string =>
  JSON.stringify({ ...JSON.parse(text), runningSince: undefined });

function place(route: string, text: string, theirs: Save): Merged {
  const isRival = ({ options }: { readonly options: string }): boolean =>
    equal(JSON.parse(options), JSON.parse(theirs.options));
  const { slot, game: latest } = latestAt(route);
  const kept = keptAt(route);
  const rival = latest?.save && isRival(latest.save) ? latest : kept.find(isRival);
  const ours = rival && readSave(route, rival.text);

  function store(text: string, { options, timeline }: Save): boolean {
    if (rival === latest) {
      localStorage.setItem(gameKey(slot), text);
      return true;
    }
    // Last in the list, which is the first to go if the list is full.
    const others = kept.filter((other) => other !== rival);
    setKept(route, [...others, { options, inProgress: isInProgress(timeline), text }]);
    return keptAt(route).some((other) => other.text === text);
  }

  const reason = reasonToStay(ours, theirs);
  if (reason) {
    if (rival && ours && lacksMark(ours, theirs)) store(withMark(rival.text), ours);
    return reason;
  }
  if (!store(lacksMark(theirs, ours) ? withMark(text) : text, theirs)) return 'unstored';
  return isInProgress(theirs.timeline) ? 'game' : 'board';
}

/** Takes a save from a file, where that loses no move that was made here. */
export function mergeSave(route: string, text: unknown): Merged {
  // A route becomes a link on the Progress page, which must stay within the site.
  if (typeof text !== 'string' || !/^\/[a-z]/.test(route)) return 'unreadable';
  const theirs = readSave(route, text);
  if (!theirs) return 'unreadable';
  return attempt(() => place(route, withClockStopped(text), theirs)).value ?? 'unstored';
}
