import { expect, test } from 'vitest';
import { range } from '../base/grid';
import { coded } from '../testing/errors';
import { bestMove, create, explain, hint, play, rules, status, view } from '.';
import { allLayouts, drawn, flag, lattice, reveal, smallGame } from './testing/boards';

test('a proof is sound, and none of its numbers can be spared', () => {
  const reasons = new Set();
  for (const seed of range(400)) {
    const game = smallGame(seed, 10);
    const seen = view(game);
    const { move, reason, proof, risk } = hint(game);
    reasons.add(reason);
    const proves = (numbers, counted) =>
      allLayouts(seen, numbers, counted).every((layout) => !layout[move.cell]);
    if (reason === 'guess') {
      const layouts = allLayouts(seen);
      const share = (cell) => layouts.filter((layout) => layout[cell]).length / layouts.length;
      expect(risk).toBeCloseTo(share(move.cell), 12);
      expect(seen.cells.some((shown, cell) => shown < 0 && !share(cell))).toBe(false);
      continue;
    }
    const counted = reason === 'count';
    expect([risk, proves(proof, counted), proves(undefined, false)]).toEqual([0, true, !counted]);
    for (const at of proof.keys()) expect(proves(proof.toSpliced(at, 1), counted)).toBe(false);
  }
  expect([...reasons].sort()).toEqual(['count', 'guess', 'numbers']);
});

test('hints alone win a no-guess game, and its replay, through wrong flags', () => {
  for (const seed of range(3)) {
    let game = create({ level: 'expert', noGuess: true, seed });
    for (const round of range(2)) {
      if (round) game = range(60).reduce((state, n) => flag(state, n * 8), rules.restart(game));
      expect(hint(game).reason).toBe('start');
      while (status(game) === 'playing') {
        const { move, risk } = hint(game, { timeMs: Infinity });
        const next = play(game, move);
        expect([risk, next === game]).toEqual([0, false]);
        game = next;
      }
      expect([status(game), hint(game)]).toEqual(['won', undefined]);
    }
  }
});

test('a hint does not peek at the mines', () => {
  const [left, right] = [drawn('*..'), drawn('..*')].map((game) => hint(reveal(game, 1)));
  expect(left).toEqual(right);
  expect(left).toMatchObject({ reason: 'guess', risk: 0.5 });
});

test('a view with a typo gets advice only if some layout fits it', () => {
  let refused = 0;
  for (const seed of range(200)) {
    const seen = view(smallGame(seed, 10));
    const open = seen.cells.findLastIndex((shown) => shown >= 0);
    const typos = [
      { ...seen, mines: seen.mines - 1 },
      { ...seen, cells: seen.cells.with(open, (seen.cells[open] + 1) % 9) },
    ].filter((typo) => typo.mines >= 0);
    for (const typo of typos) {
      const hasSafeCell = (layout) => typo.cells.some((shown, cell) => shown < 0 && !layout[cell]);
      const fits = allLayouts(typo).some(hasSafeCell);
      if (!fits) refused++;
      for (const advise of [bestMove, explain]) {
        if (fits) expect(() => advise(typo)).not.toThrow();
        else expect(() => advise(typo)).toThrow(coded('impossible'));
      }
    }
  }
  expect(refused).toBeGreaterThan(50);
});

test('a tangled position gets no figure', () => {
  const { rows, cols, mines, cells } = lattice(120);
  const game = { ...create({ rows, cols, layout: range(mines) }), cells };
  expect(hint(game, { timeMs: 0 })).toMatchObject({ reason: 'tangled', risk: null });
});
