import type { ReactElement } from 'react';
import { Dots } from '../../ui/Dots';
import type { Sheet } from '../sheet';
import { STARTS } from './starts';

/** The kinds of puzzle to start from. */
export function StartChoice({
  onStart,
}: {
  readonly onStart: (sheet: Sheet) => void;
}): ReactElement {
  return (
    <div className="starts">
      {STARTS.map(({ name, like, picture, sheet }) => (
        <button key={name} type="button" onClick={() => onStart(sheet)}>
          <Dots picture={picture} />
          <b>{name}</b> <small>{like}</small>
        </button>
      ))}
    </div>
  );
}
