import { Board, Root, type Draw, type Mark } from '@lights/react';
import { useCallback, useMemo, type KeyboardEvent, type ReactElement } from 'react';
import { capital, placeOf } from '../ui/words';
import { cellsLike, type Sketch } from './sketch';
import { straighten } from './straighten';
import type { Answer, Face } from './types';

interface PictureBoardProps {
  readonly picture: HTMLCanvasElement;
  readonly sketch: Sketch;
  readonly answer: Answer;
  readonly faceOf: (value: number) => Face;
  /** A tap corrects one cell, and not those like it. */
  readonly alone: boolean;
  /** The cell that waits to be told what it is. */
  readonly picked: number | undefined;
  readonly onTap: (cell: number) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** The player's own picture of the board, with the reading and the answer on its cells. */
export function PictureBoard(props: PictureBoardProps): ReactElement {
  const { picture, sketch, answer, faceOf, alone, picked, onTap, onKeyDown } = props;
  const { corners, rows, cols, cells, doubtful, isCorrected } = sketch;
  const { advice, first } = answer;
  const backdrop = useMemo(
    () => ({ backgroundImage: `url(${straighten(picture, { corners, rows, cols })})` }),
    [picture, corners, rows, cols],
  );
  const doubts = useMemo(() => new Set(doubtful), [doubtful]);

  const draw = useCallback<Draw<number>>(
    (value, cell) => {
      const { sign, name } = faceOf(value);
      const told = advice?.get(cell);
      const words = [name, doubts.has(cell) && 'doubtful', told?.name].filter(Boolean);
      return {
        'data-read': value,
        'data-doubtful': doubts.has(cell) || undefined,
        'data-advice': told?.kind,
        'aria-label': `${capital(placeOf(cell, cols))}: ${words.join(', ')}`,
        children: (
          <>
            {told && <b>{told.text}</b>}
            {sign && <i>{sign}</i>}
          </>
        ),
      };
    },
    [faceOf, advice, doubts, cols],
  );

  function* marks(pointed: number | undefined): Generator<[number, Mark]> {
    // A hint is scrolled to, which must not pull the board from under a correcting finger.
    if (first !== undefined && !isCorrected) yield [first, { 'data-hint': true }];
    const meant = picked ?? pointed;
    if (meant === undefined) return;
    for (const cell of alone ? [meant] : cellsLike(sketch, meant)) {
      yield [cell, { 'data-meant': true }];
    }
  }

  return (
    <Root kind="picture" size={sketch}>
      <Board
        rows={rows}
        cols={cols}
        cells={cells}
        draw={draw}
        marks={marks}
        motion="none"
        style={backdrop}
        aria-label="The board in your picture"
        onActivate={onTap}
        onKeyDown={onKeyDown}
      />
    </Root>
  );
}
