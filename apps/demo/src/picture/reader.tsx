// All that reading a picture needs. It loads with the first one.
import type { ReactElement } from 'react';
import { ChainPicture, type ChainSubject } from './games/ChainPicture';
import { MinesPicture, type MinesSubject } from './games/MinesPicture';
import { TogglePicture, type ToggleSubject } from './games/TogglePicture';
import type { Sitting } from './types';

export { openPicture } from './openPicture';

/** What a page looks for in a picture, and what it does with the board. */
export type Subject = ToggleSubject | MinesSubject | ChainSubject;

interface ReadingProps {
  readonly subject: Subject;
  readonly sitting: Sitting;
}

export function Reading({ subject, sitting }: ReadingProps): ReactElement {
  if (subject.kind === 'toggle') return <TogglePicture {...subject} sitting={sitting} />;
  if (subject.kind === 'mines') return <MinesPicture {...subject} sitting={sitting} />;
  return <ChainPicture {...subject} sitting={sitting} />;
}
