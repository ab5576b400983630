import type { Correction, Puzzle, Solution, Solved, ToggleHint } from '../../types';
import type { Effort } from './effort';

/** What `solve` was asked for, checked. */
export interface Request extends Effort {
  readonly minimize: boolean;
  readonly onProgress: ((solved: Solved) => void) | undefined;
}

/** How one kind of puzzle is answered. Each is given a sound puzzle that is not won. */
export interface Method {
  solve(puzzle: Puzzle, request: Request): Solution;
  hint(puzzle: Puzzle): ToggleHint | undefined;
  /** Equally short repairs, which may come twice. Its pace may stop it at any time. */
  repairs(puzzle: Puzzle, effort: Effort): Iterable<Correction[]>;
}
