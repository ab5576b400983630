import { range } from '../../base/grid';
import { gather } from '../groups';
import { meanLook, type Look } from '../looks';
import { mean } from '../numbers';
import { clamp } from '../pixels';
import { blankCosts, glyphCosts, isGrain, type Glyph } from './costs';
import type { Face } from './ink';
import { likenesses, shapeOf, type Shape } from './shapes';

/** Cells that look alike, and so get one name. */
export interface Kind {
  readonly members: number[];
  readonly isBlank: boolean;
  readonly look: Look;
  /** The look of the outer part alone, which a flag shares with hidden cells, a digit with open. */
  readonly rim: Look;
  /** How badly each name suits the look of all these cells. */
  readonly costs: ReadonlyMap<number, number>;
}

/** Kinds whose looks are this near show the same tile. */
export const SAME_TILE = 6;
const BLANK_TOLERANCE = 4;
const MARK_TOLERANCE = 16;

/** Sorts cells into kinds, more finely as `fineness` rises from 1. Common blank kinds come first. */
export function findKinds(faces: readonly Face[], fineness: number): Kind[] {
  const looks = faces.map(({ look }) => look);
  const kindOf = (members: number[], glyph?: Glyph): Kind => ({
    members,
    isBlank: !glyph,
    look: meanLook(members.map((cell) => looks[cell])),
    rim: meanLook(members.map((cell) => faces[cell].rim)),
    costs: glyph ? glyphCosts(glyph, members.length) : blankCosts(members.length),
  });
  const glyphs = findGlyphs(faces, MARK_TOLERANCE / fineness).filter(
    ({ glyph }) => !isGrain(glyph),
  );
  const written = new Set(glyphs.flatMap(({ members }) => members));
  const blank = range(faces.length).filter((cell) => !written.has(cell));
  return [
    ...gather(looks, BLANK_TOLERANCE / fineness, blank).map(({ members }) => kindOf(members)),
    ...glyphs.map(({ members, glyph }) => kindOf(members, glyph)),
  ];
}

/** Groups the marks, and takes the mean of each group, which is clearer than any one of them. */
function findGlyphs(
  faces: readonly Face[],
  tolerance: number,
): { members: number[]; glyph: Glyph }[] {
  const marked = faces.flatMap(({ mark, paper }, cell) =>
    mark ? { ...mark, paper, cell, shape: shapeOf(mark.ink) } : [],
  );
  const traits = marked.map(({ shape, color, paper }) => traitsOf(shape, color, paper));
  const groups = gather(traits, tolerance).map(({ members }) => members.map((at) => marked[at]));
  const contrasts = groups.map((marks) => mean(marks.map(({ contrast }) => contrast)));
  const bold = clamp(Math.max(...contrasts), 50, 120);
  return groups.map((marks, group) => ({
    members: marks.map(({ cell }) => cell),
    glyph: {
      likeness: likenesses(meanLook(marks.map(({ shape }) => shape))),
      color: meanLook(marks.map(({ color }) => color)),
      boldness: Math.min(1, contrasts[group] / (0.5 * bold)),
      sprawl: mean(marks.map(({ sprawl }) => sprawl)),
      twoTone: mean(marks.map(({ twoTone }) => twoTone)),
    },
  }));
}

/** Shape and colours in one list, each weighted by how much it tells. */
function traitsOf(shape: Shape, color: Look, paper: Look): Look {
  const traits = new Float32Array(shape.length + 6);
  traits.set(shape.map((ink) => 100 * ink));
  traits.set(
    [...color, ...paper].map((value) => 3 * value),
    shape.length,
  );
  return traits;
}
