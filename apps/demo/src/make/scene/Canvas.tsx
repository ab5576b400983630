import { useId, useRef, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import type { Piece } from '../work/pieces';
import { WIDTH, type Box, type Work } from '../work/work';
import { dropping } from './dropping';

const KEY_STEP = 10;
const KEYS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};
/** A pointer that has gone fewer pixels has only chosen the piece. */
const SLACK = 3;

interface CanvasProps {
  readonly work: Work;
  readonly pieces: readonly Piece[];
  readonly chosen: Piece;
  readonly onChoose: (piece: Piece) => void;
  /** `run` is the same throughout a drag. */
  readonly onPlace: (piece: Piece, box: Box, run: string) => void;
  /** With no piece, they were dropped on the backdrop. */
  readonly onDrop: (files: File[], piece?: Piece) => void;
}

interface Drag {
  readonly pointer: number;
  readonly x: number;
  readonly y: number;
  readonly box: Box;
  readonly resizes: boolean;
  readonly run: string;
  hasMoved?: boolean;
}

/** The scene, in which each piece is dragged to its place, and by its corner to its size. */
export function Canvas(props: CanvasProps): ReactElement {
  const { work, pieces, chosen, onChoose, onPlace, onDrop } = props;
  const { backdrop, height } = work;
  const ground = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag>(undefined);
  const helpId = useId();

  const shifted = ([x, y, across, down]: Box, by: readonly number[], resizes: boolean): Box =>
    resizes
      ? [x, y, Math.min(WIDTH - x, across + by[0]), Math.min(height - y, down + by[1])]
      : [x + by[0], y + by[1], across, down];

  function grab(event: PointerEvent<HTMLElement>, piece: Piece): void {
    if (event.button) return;
    const { pointerId: pointer, clientX: x, clientY: y, timeStamp } = event;
    const resizes = (event.target as Element).matches('.maker-corner');
    drag.current = { pointer, x, y, box: piece.box, resizes, run: `drag ${timeStamp}` };
    event.currentTarget.setPointerCapture(pointer);
    onChoose(piece);
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent, piece: Piece): void {
    const from = drag.current;
    if (from?.pointer !== pointerId || !ground.current) return;
    const pixels = [clientX - from.x, clientY - from.y];
    from.hasMoved ||= Math.hypot(...pixels) > SLACK;
    const scale = WIDTH / ground.current.getBoundingClientRect().width;
    const by = pixels.map((length) => length * scale);
    if (from.hasMoved) onPlace(piece, shifted(from.box, by, from.resizes), from.run);
  }

  function nudge(event: KeyboardEvent, piece: Piece): void {
    const by = KEYS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    onPlace(piece, shifted(piece.box, by, event.shiftKey), `keys ${piece.group} ${piece.index}`);
  }

  return (
    <div className="maker-canvas">
      <div
        ref={ground}
        role="group"
        aria-label="The scene"
        className="maker-ground"
        data-lights-theme={work.theme}
        style={{ aspectRatio: `${WIDTH} / ${height}`, maxWidth: `${(62 * WIDTH) / height}svh` }}
        {...dropping((files) => onDrop(files))}
      >
        {backdrop && <img src={backdrop} alt="" draggable={false} />}
        {pieces.map((piece) => {
          const [x, y, across, down] = piece.box;
          const picture = piece.pictures[piece.state];
          return (
            <button
              key={`${piece.group} ${piece.index}`}
              type="button"
              className="maker-piece"
              aria-label={piece.name}
              aria-describedby={helpId}
              aria-current={piece === chosen}
              data-bare={!picture || undefined}
              style={{
                left: `${(100 * x) / WIDTH}%`,
                top: `${(100 * y) / height}%`,
                width: `${(100 * across) / WIDTH}%`,
                height: `${(100 * down) / height}%`,
              }}
              onFocus={() => onChoose(piece)}
              onPointerDown={(event) => grab(event, piece)}
              onPointerMove={(event) => follow(event, piece)}
              onLostPointerCapture={() => (drag.current = undefined)}
              onKeyDown={(event) => nudge(event, piece)}
              {...dropping((files) => onDrop(files, piece))}
            >
              {picture ? <img src={picture} alt="" draggable={false} /> : <span>{piece.name}</span>}
              {piece === chosen && <i className="maker-corner" />}
            </button>
          );
        })}
      </div>
      <p id={helpId} className="note">
        Drag each piece into place, and its corner to its size. The arrow keys move it too, and with
        Shift they size it.
      </p>
    </div>
  );
}
