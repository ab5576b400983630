import { range } from '../../base/grid';
import { gather, spread } from '../groups';
import { distance, meanLook, nearestDistance, spotsOf, texture, type Look } from '../looks';
import { dot, shareOf } from '../numbers';
import type { Pixels } from '../pixels';
import type { PictureKind } from '../types';
import { band, type Edges } from './edges';
import { ACROSS, endOf, fitsIn, lineAt, SIDES, type Lattice, type Side } from './lattice';
import { PLACES, rhythmOf } from './rhythm';
import { FAINT_RIM, hasRim, isRuled } from './rims';
import { isBare, kindsIn, sceneOf } from './scene';
import { colorsPast, surroundOf } from './surround';

/** In cells: how much of a further line is looked at for its rhythm. */
const STUB = 0.4;
/** A smaller board of Big Chain is more likely a patch of a large one. */
const MIN_DOTS = 17;

/** The sides past which the board may go on. */
export function looseSides(
  pixels: Pixels,
  edges: Edges,
  lattice: Lattice,
  kind: PictureKind,
  holes: readonly number[] = [],
): Side[] {
  if (kind === 'chain' && lattice.x.count * lattice.y.count < MIN_DOTS) return [...SIDES];
  const scene = sceneOf(pixels, edges, lattice);
  const kinds = kindsIn(scene, lattice, holes);
  const { tolerance } = scene;
  const page = surroundOf(pixels, lattice);
  const palette = gather(kinds.flatMap(spotsOf), tolerance / 2).map(({ look }) => look);
  const isNear = (look: Look): boolean => nearestDistance(look, kinds) < 1.3 * tolerance;
  const isLikeCell = (look: Look): boolean =>
    texture(look) > 1.5 * tolerance && nearestDistance(look, kinds) < 0.6 * texture(look);
  const isLoneCell = (look: Look): boolean =>
    !!page && !isBare(look, page, 2 * tolerance) && nearestDistance(look, kinds) < tolerance / 2;
  // Unlit cells with no lines between them may as well be a margin.
  const isBlank = (line: Lattice, side: Side): boolean =>
    !!page &&
    scene.looksIn(line).every((look) => isBare(look, page, tolerance)) &&
    !isRuled(edges, line, side);
  const isSparse = ({ direction, outward }: Side): boolean =>
    holes.length > 0 || (kind === 'chain' && direction === 'y' && outward < 0);
  return SIDES.filter((side) => {
    if (kind === 'toggle' && isBlank(lineAt(lattice, side, 0), side)) return true;
    if (hasStubs(edges, lattice, side)) return true;
    const line = lineAt(lattice, side, 1);
    // The stub of a lone cell has no rhythm.
    if (!fitsIn(line, pixels))
      return isSparse(side) && spread(colorsPast(pixels, lattice, side)) > tolerance;
    const looks = scene.looksIn(line);
    if (shareOf(looks, isLikeCell) > 0.25) return true;
    if (isMoreOfTheSame(looks, palette, tolerance)) return true;
    // Where a board may have holes or gaps, one cell is enough.
    if (kind !== 'mines' && looks.some(isLoneCell) && !looks.every(isNear)) return true;
    return (
      kind !== 'chain' &&
      shareOf(looks, isNear) > 0.6 &&
      (isRuled(edges, line, side) || (!holes.length && !hasRim(edges, lattice, side, FAINT_RIM)))
    );
  });
}

/** Whether a line is a patchwork of the board's own colours, as cells are that lie out of step. */
function isMoreOfTheSame(looks: Look[], palette: readonly Look[], tolerance: number): boolean {
  const changes = looks.slice(1).map((look, index) => distance(look, looks[index]));
  return (
    shareOf(changes, (change) => change > 1.5 * tolerance) > 0.4 &&
    shareOf(looks.flatMap(spotsOf), (color) => nearestDistance(color, palette) < tolerance) > 0.9
  );
}

/** Whether a further line of cells starts past this side, however soon it is cut off or covered. */
function hasStubs(edges: Edges, lattice: Lattice, { direction, outward }: Side): boolean {
  const axis = lattice[direction];
  const rim = outward < 0 ? axis.start : endOf(axis);
  const room = outward < 0 ? rim : (direction === 'x' ? edges.width : edges.height) - rim;
  const depth = Math.min(room, STUB * axis.pitch);
  const along = ACROSS[direction];
  const { start, pitch, count } = lattice[along];
  const middles = { start: start + pitch / 2, pitch, count: count - 1 };
  const rhythmPast = (line: number): ReturnType<typeof rhythmOf> => {
    const ends = [0.35, 1].map((share) => line + outward * share * depth);
    return rhythmOf(band(edges, along, Math.min(...ends), Math.max(...ends)), middles);
  };
  const inside = range(axis.count).map((line) => rim - outward * (line + 1) * axis.pitch);
  const usual = meanLook(inside.map((line) => rhythmPast(line).pattern));
  const power = dot(usual, usual) / PLACES;
  const { pattern, total } = rhythmPast(rim);
  const common = dot(pattern, usual) / PLACES;
  return common > 0.25 * power && common > 0.45 * Math.sqrt(power * total);
}
