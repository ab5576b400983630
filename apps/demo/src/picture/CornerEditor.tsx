import { range } from '@lights/core/internal';
import { pointAt, type Box, type Corners, type Point } from '@lights/core/picture';
import {
  useCallback,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { moveCorner, viewAround } from './corners';
import type { Place } from './sketch';

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How many presses of an arrow key cross the view. */
const KEY_STEPS = 400;
const SHIFT_FACTOR = 10;

interface CornerEditorProps {
  readonly picture: HTMLCanvasElement;
  readonly place: Place | undefined;
  readonly showsAll: boolean;
  readonly onCorners: (corners: Corners) => void;
}

function gridPath({ corners, rows, cols }: Place): string {
  const line = (from: Point, to: Point): string =>
    `M${pointAt(corners, ...from)}L${pointAt(corners, ...to)}`;
  return [
    ...range(rows + 1).map((row) => line([0, row / rows], [1, row / rows])),
    ...range(cols + 1).map((col) => line([col / cols, 0], [col / cols, 1])),
  ].join('');
}

/** The picture as it came, with the board's grid on it and a handle at each corner. */
export function CornerEditor(props: CornerEditorProps): ReactElement {
  const { picture, place, showsAll, onCorners } = props;
  const [moved, setMoved] = useState<Corners>();
  const frame = useRef<HTMLDivElement>(null);
  const grip = useRef<{ readonly pointer: Point; readonly corner: Point }>(undefined);
  const corners = moved ?? place?.corners;
  const view: Box =
    place && !showsAll ? viewAround(place.corners) : [0, 0, picture.width, picture.height];
  const [left, top, width, height] = view;
  const at = ([x, y]: Point): CSSProperties => ({
    left: `${((x - left) / width) * 100}%`,
    top: `${((y - top) / height) * 100}%`,
  });
  const hang = useCallback(
    (holder: HTMLElement | null) => holder?.replaceChildren(picture),
    [picture],
  );

  function move(index: number, to: Point): void {
    if (corners) setMoved(moveCorner(corners, index, to, picture));
  }

  function drag(index: number, { clientX, clientY }: PointerEvent): void {
    if (!grip.current || !frame.current) return;
    const { pointer, corner } = grip.current;
    const scale = width / frame.current.clientWidth;
    move(index, [
      corner[0] + (clientX - pointer[0]) * scale,
      corner[1] + (clientY - pointer[1]) * scale,
    ]);
  }

  function nudge(index: number, [x, y]: Point, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = (Math.max(width, height) / KEY_STEPS) * (event.shiftKey ? SHIFT_FACTOR : 1);
    move(index, [x + arrow[0] * step, y + arrow[1] * step]);
  }

  function release(): void {
    grip.current = undefined;
    setMoved(undefined);
    if (moved) onCorners(moved);
  }

  return (
    <div className="picture-corners">
      <div ref={frame} style={{ '--shape': width / height } as CSSProperties}>
        <div
          ref={hang}
          role="img"
          aria-label="Your picture"
          style={{ ...at([0, 0]), width: `${(picture.width / width) * 100}%` }}
        />
        {place && corners && (
          <svg viewBox={view.join(' ')} aria-hidden>
            <path d={gridPath({ ...place, corners })} />
            <path d={gridPath({ ...place, corners })} />
          </svg>
        )}
        {corners?.map((corner, index) => (
          <button
            key={index}
            type="button"
            aria-label={`${NAMES[index]} corner`}
            aria-description="Arrow keys move it, and faster with Shift"
            style={at(corner)}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              grip.current = { pointer: [event.clientX, event.clientY], corner };
            }}
            onPointerMove={(event) => drag(index, event)}
            onLostPointerCapture={release}
            onKeyDown={(event) => nudge(index, corner, event)}
            onKeyUp={({ key }) => key in ARROWS && release()}
          />
        ))}
      </div>
    </div>
  );
}
