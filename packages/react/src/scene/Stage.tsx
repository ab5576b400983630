import { statesOf, type Puzzle } from '@lights/core';
import { range } from '@lights/core/internal';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useHydrated } from '../base/useHydrated';
import type { CellProps, Draw, GridSpec, Mark } from '../board/types';
import { propsOfCell, useGrid } from '../board/useGrid';
import { prepareMotion } from '../feel/later';
import { Poster } from './Poster';
import { Rings, type Ringed } from './Rings';
import { SceneSwitches, type SwitchProps } from './SceneSwitches';
import {
  ARROW,
  BOARD,
  boxStyle,
  FACE,
  groundStyle,
  LAYER,
  PICTURED,
  SLIDER,
  windowStyle,
} from './styles';
import type { Scene } from './types';
import { usePictures } from './usePictures';

interface StageProps {
  readonly scene: Scene;
  readonly game: Puzzle;
  readonly blank: boolean | undefined;
  readonly labels: { readonly board: string; readonly switches: string };
  readonly spec: GridSpec<number>;
  /** `spec.draw`, with what a cell shows where it has no picture. */
  readonly withFace: Draw<number>;
  /** It gives nothing where a site draws the cells itself. */
  readonly faceOf: (cell: number) => string | undefined;
  /** Only where a cell's press can be reversed. */
  readonly arrowProps: ((cell: number, side: 'left' | 'right') => CellProps) | undefined;
  readonly switchProps: (move: number) => SwitchProps;
}

/** Sliders that are so many times as wide as high are drawn as in a stack. */
const LONG = 4;

/** A grid and its switches, each at its box on a backdrop. */
export function Stage(props: StageProps): ReactElement {
  const { scene, game, blank, labels, spec, withFace, faceOf, arrowProps, switchProps } = props;
  const { rows, cols } = spec;
  const { gridProps, marksByRow } = useGrid(spec);
  const drawPicture = usePictures(scene);
  /** The data of the element that shows the keyboard's focus. */
  const [focused, setFocused] = useState<DOMStringMap>();
  const hydrated = useHydrated();
  const markOf = (cell: number): Mark | undefined => marksByRow[Math.floor(cell / cols)]?.[cell];

  const areLong = scene.cells.every(
    (place, cell) => !place || (faceOf(cell) === 'slider' && place.box[2] >= LONG * place.box[3]),
  );

  function noteFocus({ target }: { readonly target: EventTarget }): void {
    const element = target as HTMLElement;
    setFocused(element.matches(':focus-visible') ? element.dataset : undefined);
  }

  /** The stylesheet draws a face by these attributes of what is round it. */
  function faceAround(cell: number): Mark {
    const face = faceOf(cell);
    if (!face || face === 'slider') return {};
    if (face !== 'lamp') return { 'data-turning': face, 'data-round': true };
    return { 'data-face': statesOf(game, cell) > 2 ? 'number' : 'lamp' };
  }

  function drawCell(cell: number): ReactNode {
    const place = scene.cells[cell];
    const state = game.cells[cell];
    const picture = drawPicture(place?.images?.[blank ? 0 : state]);
    const own = (picture ? spec.draw : withFace)(state, cell);
    if (!own || !place) return null;
    const { children, ...attributes } = propsOfCell(cell, cols, own, markOf(cell));
    const arrows = (['left', 'right'] as const).map(
      (side) => arrowProps && <span key={side} {...arrowProps(cell, side)} style={ARROW} />,
    );
    return (
      <div key={cell} {...(!picture && faceAround(cell))} style={boxStyle(scene, place.box)}>
        <div
          {...attributes}
          // The box is placed, and a free layout's digits would only move a slider's parts.
          data-x={undefined}
          data-y={undefined}
          style={{
            ...(picture ? PICTURED : faceOf(cell) === 'slider' ? SLIDER : FACE),
            touchAction: spec.onPointerUp && 'pan-y pinch-zoom',
          }}
        >
          {picture}
          {picture ? arrows : children}
        </div>
      </div>
    );
  }

  function drawRow(row: number): ReactNode {
    const cells = range(cols).map((col) => drawCell(row * cols + col));
    return (
      cells.some(Boolean) && (
        <div key={row} role="row" style={{ height: 0, cursor: spec.onActivate && 'pointer' }}>
          {cells}
        </div>
      )
    );
  }

  const ringed: Ringed[] = [
    ...scene.cells.flatMap((place, cell) =>
      place ? { box: place.box, mark: markOf(cell), hasFocus: focused?.cell === `${cell}` } : [],
    ),
    ...(scene.switches ?? []).map(({ box }, move) => ({
      box,
      mark: switchProps(move) as Mark,
      hasFocus: focused?.switch === `${move}`,
    })),
  ];

  if (!hydrated) return <Poster {...{ scene, game, blank }} label={labels.board} />;
  return (
    <div className="lights-scene" style={windowStyle(scene)}>
      <div className="lights-board" style={BOARD}>
        <div
          style={groundStyle(scene)}
          onPointerEnter={prepareMotion}
          onFocusCapture={prepareMotion}
          onFocus={noteFocus}
          // A key shows the focus that a click gave.
          onKeyUp={noteFocus}
          onBlur={() => setFocused(undefined)}
        >
          {drawPicture(scene.image, { objectFit: 'fill' })}
          <div
            {...gridProps}
            data-stack={areLong || undefined}
            data-arrows={!!arrowProps || undefined}
            style={LAYER}
          >
            {range(rows).map(drawRow)}
          </div>
          {!!scene.switches?.length && (
            <SceneSwitches
              {...{ scene, game, drawPicture }}
              label={labels.switches}
              propsOf={switchProps}
            />
          )}
          <Rings scene={scene} pieces={ringed} />
        </div>
      </div>
    </div>
  );
}
