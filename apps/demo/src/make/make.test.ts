import { create, play, pressCount, solve, status } from '@lights/core';
import { range } from '@lights/core/internal';
import { expect, test } from 'vitest';
import { sheetOf } from '../editor/sheet';
import { STARTS } from '../editor/steps/starts';
import { htmlOf, jsxOf } from '../playground/code';
import { countShortest } from './rules/count';
import { EXAMPLES } from './work/examples';
import { linkTo, readLink } from './work/link';
import { paint, piecesOf } from './work/pieces';
import { propsOf } from './work/props';
import { packWork, readWork, workOf } from './work/work';

const AWKWARD = `</script><b a='1'>"&amp;" {moves} \\ \u2028 🦉`;

/** Tries every sequence of presses. */
function winningSets(game, length, made = []) {
  if (!length) return status(game) === 'won' ? [`${made.toSorted()}`] : [];
  return range(pressCount(game)).flatMap((move) =>
    winningSets(play(game, move), length - 1, [...made, move]),
  );
}

test.each([
  { rows: 1, cols: 3, buttons: [[0], [1], [2], [0, 1], [1, 2], [0, 2]] },
  { rows: 1, cols: 2, states: 6, ends: 'stop', buttons: [[0], [1], [0, 1], [[0, 2]], [[1, 2]]] },
  { rows: 2, cols: 3, litOnly: true },
])('the count of shortest solutions agrees with brute force for %j', (rules) => {
  const goal = rules.ends ? [5, 5] : 'off';
  const counts = range(12).map((seed) => {
    const puzzle = create({ ...rules, goal, seed });
    const { length } = solve(puzzle).moves;
    const count = countShortest(puzzle, length);
    expect(count).toBe(new Set(winningSets(puzzle, length)).size);
    return count;
  });
  expect(Math.max(...counts)).toBeGreaterThan(1);
});

test('a press that is the same in both directions makes one solution', () => {
  const rules = { buttons: [{ cycles: [[0, 1]] }], reversible: true };
  expect(countShortest(create({ ...rules, cells: [0, 1], goal: [1, 0] }), 1)).toBe(1);
});

test.each(STARTS)('the pieces of “$name” start apart, and within the scene', ({ sheet }) => {
  const boxes = piecesOf(workOf(sheet)).map(({ box }) => box);
  for (const [at, [x, y, width, height]] of boxes.entries()) {
    expect(Math.min(x, y, 1000 - x - width, 750 - y - height)).toBeGreaterThanOrEqual(0);
    const overlaps = boxes
      .slice(0, at)
      .filter(([u, v, w, h]) => u < x + width && x < u + w && v < y + height && y < v + h);
    expect(overlaps).toEqual([]);
  }
});

test.each(EXAMPLES)(
  '“$title” has one shortest solution, and survives a file and a link',
  (work) => {
    const { puzzle } = work.sheet;
    expect(countShortest(puzzle, solve(puzzle).moves.length)).toBe(1);
    const worded = { ...work, won: AWKWARD };
    expect(readWork(JSON.stringify(packWork(worded)))).toEqual(worded);
    expect(readLink(linkTo(worded).split('/puzzle/')[1])).toEqual(worded);
  },
);

test('a file is refused with its cause', () => {
  const open = (changes) => () =>
    readWork(JSON.stringify({ ...packWork(EXAMPLES[0]), ...changes }));
  expect(open({ version: 2 })).toThrow('newer version');
  expect(open({ format: 'lights-progress' })).toThrow('not a puzzle');
  expect(open({ backdrop: 'javascript:alert(1)' })).toThrow('damaged, at backdrop');
  expect(open({ sheet: 'toggle1_abc' })).toThrow('damaged, in its rules');
});

test('a link leaves out a file that no piece shows, and refuses one that is shown', () => {
  const file = 'data:image/png;base64,AAAA';
  const unused = paint(EXAMPLES[0], { group: 'cells' }, { 9: file });
  expect(readLink(linkTo(unused).split('/puzzle/')[1]).cells.pictures[9]).toBe('');
  expect(() => linkTo({ ...unused, backdrop: file })).toThrow('cannot hold a picture');
});

test('each published puzzle saves under a key of its own, whatever its looks', () => {
  const keyOf = (changes) => propsOf({ ...EXAMPLES[0], ...changes }).storageKey;
  expect(keyOf({ theme: 'light', backdrop: '' })).toBe(keyOf());
  const others = [{}, { sheet: EXAMPLES[1].sheet }, { title: 'Room 2' }, { won: '4711' }];
  expect(new Set(others.map(keyOf)).size).toBe(others.length);
  const props = propsOf(EXAMPLES[0]);
  expect(htmlOf('toggle', props, 'en')).toContain(`storage-key="${keyOf()}"`);
  expect(jsxOf('toggle', props, 'en')).toContain(`storageKey="${keyOf()}"`);
});

test('words stay text in the tag and in the JSX', () => {
  const sheet = sheetOf(create({ seed: 1, holes: [4] }), { cellNames: ['<i>"{number}'] });
  const props = propsOf(workOf(sheet, { title: AWKWARD, goal: AWKWARD, won: AWKWARD }));
  const { body } = new DOMParser().parseFromString(htmlOf('toggle', props, 'en'), 'text/html');
  expect(body.querySelectorAll('*')).toHaveLength(1);
  expect(JSON.parse(body.firstElementChild.getAttribute('scene'))).toEqual(props.scene);
  const jsx = jsxOf('toggle', props, 'en');
  expect(jsx).not.toContain('</script');
  expect(new Function(`return ${/scene=\{([^\n]*)\}\n/.exec(jsx)[1]}`)()).toEqual(props.scene);
});
