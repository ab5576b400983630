import type { Random } from '@lights/core';
import { range } from '@lights/core/internal';
import { extend, follow, startPath, type Path } from '../../../../packages/core/src/tiles/beam';
import type { LineRating } from '../../../../packages/core/src/tiles/evaluate';
import {
  HIGHEST_MAX,
  HORIZON,
  LOWEST_MAX,
  type Network,
} from '../../../../packages/core/src/tiles/network';
import { isRed, nextMax, place } from '../../../../packages/core/src/tiles/place';
import { QUEUE_LENGTH } from '../../../../packages/core/src/tiles/shape';
import type { Position } from '../../../../packages/core/src/tiles/types';

/** A board, and the worth that the network should have given it. */
export interface Lesson {
  readonly lines: readonly LineRating[];
  readonly max: number;
  worth: number;
}

/** How far a lesson trusts what happened next over the next rating: the λ of TD(λ). */
const TRUST = 0.6;

/**
 * Plays a game, and gives a lesson for each move. The beam lives on from move to move: each new
 * number extends it, and the best path then settles the move that can wait no longer.
 */
export function playGame(network: Network, random: Random, width: number): Lesson[] {
  const lessons: Lesson[] = [];
  let paths = [startPath(network, opening(random))];
  for (;;) {
    const candidates = extend(paths, random.below(paths[0].position.max) + 1, width);
    if (!candidates.length) break;
    const { moves } = candidates[0].from;
    const due = moves.length === QUEUE_LENGTH - 1;
    paths = candidates.filter(({ from }) => !due || from.moves[0] === moves[0]).map(follow);

    const { position, sides } = paths[0];
    lessons.push({ lines: sides[0].ratings, max: position.max, worth: sides[0].worth });
    const max = Math.min(HIGHEST_MAX, nextMax(position.max, position.score));
    if (max > position.max) paths = paths.map((path) => withMax(path, max));
    if (due) paths = paths.map((path) => ({ ...path, moves: path.moves.slice(1) }));
  }

  let future = 0;
  for (const lesson of lessons.reverse()) {
    const rated = lesson.worth;
    lesson.worth = 1 + (1 - 1 / HORIZON) * future;
    future = TRUST * lesson.worth + (1 - TRUST) * rated;
  }
  return lessons;
}

function withMax({ judge, position, moves }: Path, max: number): Path {
  return { ...startPath(judge, { ...position, max }), moves };
}

/** Most games begin where games are lost. Some begin anywhere, after careless moves. */
function opening(random: Random): Position {
  const usual = random.below(5) > 0;
  const max = usual ? 12 + random.below(8) : LOWEST_MAX + random.below(HIGHEST_MAX - LOWEST_MAX);
  const score = (max - 1) * (max - 2) * (max - 3);
  const position = { size: 5, cells: range(25).map(() => 0), locked: [], score, max };
  for (let careless = usual ? 0 : random.below(20); careless > 0; careless--) {
    const cell = random.below(25);
    if (!isRed(position, cell)) place(position, cell, random.below(max) + 1);
  }
  return position;
}
