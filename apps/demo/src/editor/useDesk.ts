import { useEffect, useState } from 'react';
import { attempt } from '../ui/attempt';
import type { Desk, Notice } from './desk';
import type { Sheet } from './sheet';
import type { Editing } from '../solve/useBoardInRoute';
import { countRecorded, recordingOf } from './rules/wiring';

type News = Partial<Pick<Desk, 'notice' | 'problem'>>;

function dropsRecording(old: Sheet, next: Sheet): boolean {
  const isRecording = old.step === 'presses' && recordingOf(next.puzzle);
  return !isRecording && countRecorded(next.puzzle) < countRecorded(old.puzzle);
}

export function useDesk(sheet: Sheet, { set, amend, undo }: Omit<Editing<Sheet>, 'board'>): Desk {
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
    const startsOver = sheet.step === 'start' && countRecorded(sheet.puzzle) > 0;
    if (!startsOver && !dropsRecording(sheet, next)) {
      // The last notice stays for the rest of its step, or the board would jump between two taps.
      const kept =
        next.step === sheet.step && notice
          ? { ...notice, offer: undefined, swap: undefined }
          : undefined;
      return setNews({ notice: told ?? kept });
    }
    const warning = 'Presses that you recorded were put aside: Undo brings them back.';
    setNews({ notice: { ...told, text: told ? `${told.text} ${warning}` : warning } });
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
        (isPlace ? amend : set)({ ...sheet, ...notes });
        // A name is noted as its field is left: the page must not shift under the tap that left it.
        if (told || notes.step || notes.press !== undefined) setNews({ notice: told });
      }),
    undo:
      undo &&
      (() => {
        undo();
        setNews({});
      }),
  };
}
