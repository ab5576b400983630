import { statesOf, type Puzzle } from '@lights/core';
import { range } from '@lights/core/internal';
import { hasGauges } from '../../editor/face';
import { cellName, pressName } from '../../editor/naming';
import { cellsOf } from '../../editor/rules/edits';
import { WIDTH, type Box, type GroupName, type Work } from './work';

export const MIN_SIDE = 20;
const MARGIN = 40;

/** A cell or a switch, as it stands in the scene. */
export interface Piece {
  readonly group: GroupName;
  readonly index: number;
  readonly name: string;
  readonly box: Box;
  /** One a state, and empty where there is none. */
  readonly pictures: readonly string[];
  /** Its state at the start. */
  readonly state: number;
}

type Point = readonly [x: number, y: number];

const clamp = (value: number, least: number, most: number): number =>
  Math.round(Math.max(least, Math.min(most, value)));

/** The nearest box that lies within the scene. */
export function fit([x, y, width, height]: Box, sceneHeight: number): Box {
  const [across, down] = [clamp(width, MIN_SIDE, WIDTH), clamp(height, MIN_SIDE, sceneHeight)];
  return [clamp(x, 0, WIDTH - across), clamp(y, 0, sceneHeight - down), across, down];
}

/** Where the rules put each cell, with neighbours 1 apart. */
function pointsOf({ cells, cols, positions, pattern }: Puzzle): Point[] {
  if (Array.isArray(positions)) return positions;
  return cells.map((_, cell) => {
    if (positions === 'ring') {
      const step = (2 * Math.PI) / Math.max(2, cells.length);
      const radius = 0.6 / Math.sin(step / 2);
      return [radius * Math.sin(cell * step), -radius * Math.cos(cell * step)];
    }
    const row = Math.floor(cell / cols);
    return [(cell % cols) + (pattern === 'hex' ? (row % 2) / 2 : 0), row];
  });
}

/** Boxes at the points, in the middle of a band of the scene. Each is `length` times as wide as high. */
function spread(points: readonly Point[], top: number, height: number, length = 1): Box[] {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, upper] = [Math.min(...xs), Math.min(...ys)];
  const [across, down] = [Math.max(...xs) - left + length, Math.max(...ys) - upper + 1];
  const step = Math.min((WIDTH - 2 * MARGIN) / across, height / down, WIDTH / 4);
  const gap = step * 0.1;
  return points.map(([x, y]) => [
    (WIDTH - across * step + gap) / 2 + (x - left) * step,
    top + (height - down * step + gap) / 2 + (y - upper) * step,
    length * step - gap,
    step - gap,
  ]);
}

/** Where each piece stands until it is moved. */
function usualBoxes({ sheet, height }: Work): Record<GroupName, Box[]> {
  const { puzzle } = sheet;
  const count = puzzle.buttons?.length ?? 0;
  const inRow = Math.ceil(count / Math.ceil(count / 6));
  const room = height - 2 * MARGIN;
  const band = count && Math.min(room / 2, 160 * Math.ceil(count / inRow));
  const keys = range(count).map((at): Point => [1.6 * (at % inRow), Math.floor(at / inRow)]);
  const stack = puzzle.cells.map((_, cell): Point => [0, cell]);
  const isStack = hasGauges(sheet) && puzzle.rows === 1;
  return {
    cells: spread(isStack ? stack : pointsOf(puzzle), MARGIN, room - band, isStack ? 6 : 1),
    switches: count ? spread(keys, height - MARGIN - band, band, 1.5) : [],
  };
}

export function piecesOf(work: Work): Piece[] {
  const { sheet } = work;
  const { puzzle } = sheet;
  const usual = usualBoxes(work);

  function piece(group: GroupName, index: number): Piece {
    const { boxes, own, pictures } = work[group];
    const isCell = group === 'cells';
    return {
      group,
      index,
      name: (isCell ? cellName : pressName)(sheet, index),
      box: fit(boxes[index] ?? usual[group][index], work.height),
      pictures: range(isCell ? statesOf(puzzle, index) : 1).map(
        (state) => own[index]?.[state] || pictures[state] || '',
      ),
      state: isCell ? puzzle.cells[index] : 0,
    };
  }

  return [
    ...cellsOf(puzzle).map((cell) => piece('cells', cell)),
    ...range(puzzle.buttons?.length ?? 0).map((move) => piece('switches', move)),
  ];
}

export function place(work: Work, { group, index }: Piece, box: Box): Work {
  const boxes = { ...work[group].boxes, [index]: fit(box, work.height) };
  return { ...work, [group]: { ...work[group], boxes } };
}

/** Gives pictures by state to one piece or, with no `index`, to all of a group. */
export function paint(
  work: Work,
  { group, index }: { readonly group: GroupName; readonly index?: number },
  given: Readonly<Record<number, string>>,
): Work {
  const { own, pictures } = work[group];
  const changes =
    index === undefined
      ? { pictures: { ...pictures, ...given } }
      : { own: { ...own, [index]: { ...own[index], ...given } } };
  return { ...work, [group]: { ...work[group], ...changes } };
}

/** A scene of another height, in which what was moved keeps its share of the way down. */
export function resize(work: Work, height: number): Work {
  const moved = (group: GroupName): Work[GroupName] => ({
    ...work[group],
    boxes: Object.fromEntries(
      Object.entries(work[group].boxes).map(([index, [x, y, across, down]]) => [
        index,
        fit([x, ((y + down / 2) * height) / work.height - down / 2, across, down], height),
      ]),
    ),
  });
  return { ...work, height, cells: moved('cells'), switches: moved('switches') };
}
