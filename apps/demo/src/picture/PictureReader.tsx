import { loadPart } from '@lights/react/internal';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { problemOf } from '../ui/attempt';
import { Problem } from '../ui/Problem';
import { useMessage } from '../ui/useMessage';
import type * as Reader from './reader';
import { useOffers } from './offer';
import './picture.css';

const loadReader = (): Promise<typeof Reader> => import('./reader');

interface Opened {
  readonly turn: number;
  readonly picture: HTMLCanvasElement;
  readonly Reading: typeof Reader.Reading;
}

/** Opens each picture that comes to the page. The page's board stays until `onBoard`. */
export function PictureReader(subject: Reader.Subject): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const [problem, setProblem] = useMessage();
  const turns = useRef(0);
  // A Swap comes long after the dialog has closed, and must act on the page as it then is.
  const latest = useRef(subject.onBoard);
  useEffect(() => {
    latest.current = subject.onBoard;
  });
  const onBoard = (...read: unknown[]): void => Reflect.apply(latest.current, undefined, read);

  const open = useCallback(
    async (file: Blob) => {
      const turn = ++turns.current;
      setProblem(undefined);
      try {
        const { openPicture, Reading } = await loadPart(loadReader);
        const picture = await openPicture(file);
        if (turn === turns.current) setOpened({ turn, picture, Reading });
      } catch (error) {
        if (turn === turns.current) setProblem(problemOf(error));
      }
    },
    [setProblem],
  );
  useOffers(open);

  const refusal = problem && (
    <div className="picture-refusal">
      <Problem>{problem}</Problem>
    </div>
  );
  if (!opened) return refusal;
  const { turn, picture, Reading } = opened;
  const onClose = (): void => setOpened(undefined);
  return (
    <Reading key={turn} subject={{ ...subject, onBoard }} sitting={{ picture, refusal, onClose }} />
  );
}
