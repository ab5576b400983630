import type { ReactElement } from 'react';
import { StateBoard } from '../board/StateBoard';
import type { Picture } from '../rules/edits';
import type { Sheet } from '../sheet';

interface PicturesProps {
  readonly sheet: Sheet;
  /** What one of them is called. */
  readonly name: string;
  readonly pictures: readonly Picture[];
  readonly onChange: (pictures: Picture[]) => void;
}

/** A list of boards to draw on. An empty one always waits at its end. */
export function Pictures({ sheet, name, pictures, onChange }: PicturesProps): ReactElement {
  const all = [...pictures, sheet.puzzle.cells.map(() => null)];
  const keep = (next: Picture[]): void =>
    onChange(
      next.filter((picture) =>
        picture.some((state, cell) => state !== null && !sheet.puzzle.holes.includes(cell)),
      ),
    );
  return (
    <>
      {all.map((picture, at) => (
        <div key={at} className="guide-picture">
          <div className="actions">
            <b>{`${name} ${at + 1}`}</b>
            {at < pictures.length && (
              <button
                type="button"
                className="button small"
                aria-label={`Remove ${name.toLowerCase()} ${at + 1}`}
                onClick={() => keep(all.toSpliced(at, 1))}
              >
                Remove
              </button>
            )}
          </div>
          <StateBoard
            sheet={sheet}
            name={`${name} ${at + 1}`}
            states={picture}
            takesAny
            onSet={(cell, state) => keep(all.with(at, picture.with(cell, state)))}
          />
        </div>
      ))}
    </>
  );
}
