import { useEffect, useMemo, useState } from 'react';
import { attempt } from '../ui/attempt';
import type { Desk, Keeping, Notice } from './desk';
import type { Sheet } from './sheet';
import { after } from './rules/moves';
import { recordingOf } from './rules/press';
import { countRecorded } from './rules/wiring';

interface News extends Partial<Pick<Desk, 'notice' | 'problem'>> {
  /** The last edit was made on the answer, or the player was told that Undo takes it back. */
  readonly offersUndo?: boolean;
}

function dropsRecording(old: Sheet, next: Sheet): boolean {
  // Nobody recorded the presses of jugs.
  if (old.face === 'jug') return false;
  if (old.step === 'start') return countRecorded(old.puzzle) > 0;
  const isRecording = old.step === 'presses' && recordingOf(next.puzzle);
  return !isRecording && countRecorded(next.puzzle) < countRecorded(old.puzzle);
}

export function useDesk(stored: Sheet, { set, amend, undo }: Keeping): Desk {
  const isAnswer = stored.step === 'answer';
  const reached = useMemo(() => after(stored.puzzle, stored.made), [stored]);
  const sheet = isAnswer ? stored : { ...stored, puzzle: reached, made: [] };
  const [news, setNews] = useState<News>();
  const { notice, problem } = news ?? {};

  // What was said of the step that Back or Forward leaves is old news.
  useEffect(() => {
    const forget = (): void => setNews({});
    addEventListener('popstate', forget);
    return () => removeEventListener('popstate', forget);
  }, []);

  function replace(next: Sheet, told?: Notice): void {
    set(next);
    if (!dropsRecording(sheet, next)) {
      // The last notice stays for the rest of its step, or the board would jump between two taps.
      const kept =
        next.step === sheet.step && notice
          ? { ...notice, offer: undefined, swap: undefined }
          : undefined;
      return setNews({ notice: told ?? kept, offersUndo: isAnswer });
    }
    const warning = 'Presses that you recorded were put aside: Undo brings them back.';
    setNews({
      notice: { ...told, text: told ? `${told.text} ${warning}` : warning },
      offersUndo: true,
    });
  }

  function orTell(work: () => void): void {
    const failure = attempt(work).problem;
    if (failure) setNews({ problem: failure });
  }

  return {
    sheet,
    hasActed: !!news,
    notice,
    problem,
    replace,
    change: (edit, notes, told) =>
      orTell(() => replace({ ...sheet, made: [], ...notes, puzzle: edit() }, told)),
    note: (notes, told) =>
      orTell(() => {
        const isPlace = 'step' in notes || 'press' in notes || 'made' in notes;
        (isPlace ? amend : set)({ ...stored, ...(notes.step && { doubted: null }), ...notes });
        // A name is noted as its field is left: the page must not shift under the tap that left it.
        if (told || notes.step || notes.press !== undefined) setNews({ notice: told });
        else if (notes.made) setNews({ notice });
      }),
    // One Undo too many on the answer would silently change the board that it solves.
    undo:
      undo && (!isAnswer || news?.offersUndo)
        ? () => {
            undo();
            setNews({});
          }
        : undefined,
  };
}
