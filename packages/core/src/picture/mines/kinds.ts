import { range } from '../../grid';
import { FLAGGED, HIDDEN } from '../../mines/cells';
import { gather } from '../groups';
import { cellBoxes, type Lattice } from '../lattice/lattice';
import { chroma, inner, lookAt, meanLook, type Look } from '../looks';
import { mean } from '../numbers';
import { clamp, type Pixels } from '../pixels';
import { faceOf, type Mark } from './ink';
import { likenesses, shapeOf } from './shapes';
import type { Sign } from './strokes';

/** All that a cell can be. */
export const NAMES = [HIDDEN, FLAGGED, ...range(9)];

/** Cells that look alike, and so get one name. */
export interface Kind {
  readonly members: number[];
  readonly isBlank: boolean;
  readonly look: Look;
  readonly paper: Look;
  /** How badly each name suits the look of one cell. */
  readonly costs: ReadonlyMap<number, number>;
}

const BLANK_TOLERANCE = 4;
const MARK_TOLERANCE = 16;
/** What it costs that a likeness is 1 lower. */
const SHAPE_WEIGHT = 30;
/** A mark that is no more like a digit than this may as well be a flag or an ornament. */
const POOR_LIKENESS = 0.62;
const NEVER = 25;

export function findKinds(pixels: Pixels, lattice: Lattice): Kind[] {
  const boxes = cellBoxes(lattice);
  const faces = boxes.map((box) => faceOf(pixels, box));
  const looks = boxes.map((box) => lookAt(pixels, inner(box, 0.94), 6));
  const all = range(boxes.length);
  const describe = (members: number[]): Pick<Kind, 'members' | 'look' | 'paper'> => ({
    members,
    look: meanLook(members.map((cell) => looks[cell])),
    paper: meanLook(members.map((cell) => faces[cell].paper)),
  });

  const blanks = gather(
    looks,
    BLANK_TOLERANCE,
    all.filter((cell) => !faces[cell].mark),
  );
  const blankCosts = new Map(
    NAMES.map((name) => [name, name === HIDDEN || !name ? 0 : name > 0 ? 9 : 6]),
  );

  const shapes = faces.map(({ mark }) => (mark ? shapeOf(mark.ink) : new Float32Array()));
  const traits = faces.map(({ mark, paper }, cell) =>
    mark ? traitsOf(shapes[cell], mark, paper) : paper,
  );
  const marked = gather(
    traits,
    MARK_TOLERANCE,
    all.filter((cell) => faces[cell].mark),
  );

  return [
    ...blanks.map(({ members }) => ({ ...describe(members), isBlank: true, costs: blankCosts })),
    ...marked.map(({ members }) => {
      const marks = members.flatMap((cell) => faces[cell].mark ?? []);
      const costs = markCosts(meanLook(members.map((cell) => shapes[cell])), marks);
      return { ...describe(members), isBlank: false, costs };
    }),
  ];
}

/** Shape and colours in one list, each weighted by how much it tells. */
function traitsOf(shape: Float32Array, { color }: Mark, paper: Look): Look {
  const traits = new Float32Array(shape.length + 6);
  traits.set(shape.map((ink) => 100 * ink));
  traits.set(
    [...color, ...paper].map((value) => 3 * value),
    shape.length,
  );
  return traits;
}

function markCosts(shape: Float32Array, marks: readonly Mark[]): Map<number, number> {
  const like = likenesses(shape);
  const top = Math.max(POOR_LIKENESS, ...like.values());
  const cost = (likeness: number): number => Math.min(NEVER, SHAPE_WEIGHT * (top - likeness));
  const costOf = (sign: Sign): number => cost(like.get(sign) ?? 0);
  const usual = usualDigits(meanLook(marks.map(({ color }) => color)));
  const boldness = clamp(mean(marks.map(({ contrast }) => contrast)) / 40, 0, 1);
  const ornament = cost(POOR_LIKENESS);
  const costs = new Map(
    range(9).map((digit) => [digit, costOf(digit as Sign) + (usual.includes(digit) ? 0 : 0.7)]),
  );
  costs.set(0, Math.min(costOf(0) + 1, ornament + 3 * boldness));
  costs.set(HIDDEN, Math.min(costOf('?') + 1, ornament + 2 * boldness));
  costs.set(FLAGGED, Math.min(costOf('flag'), ornament) + 3 * (1 - boldness));
  return costs;
}

/** The digits that most programs write in this colour. */
function usualDigits(color: Look): number[] {
  const [red, green, blue] = color;
  if (chroma(color) < 50) return [];
  if (red > green && red > blue) return [3, 5];
  if (Math.abs(green - blue) < 25) return [6];
  return green > blue ? [2] : [1, 4];
}
