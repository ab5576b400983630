import { create, decode, encode, play, status } from '@lights/core';
import {
  board,
  button,
  cell,
  copy,
  expect,
  game,
  heading,
  link,
  paste,
  PAUSE_MS,
  press,
  pressTwice,
  stat,
  statesOf,
  test,
} from './site';
import { expectSound, startWith, steps, tap, tapInSight } from './tapping';

const marked = (page, mark) =>
  board(page)
    .locator(`[data-${mark}]`)
    .evaluateAll((cells) => cells.map(({ dataset }) => +dataset.cell));
const expectMarked = (page, mark, cells) => expect.poll(() => marked(page, mark)).toEqual(cells);
const radio = (page, name) => page.getByRole('radio', { name });
const wrapsOneWay = (page) => [startWith(page, 'It comes round'), startWith(page, 'One way only')];

async function pasteBoard(page, text) {
  await button(page, 'Start').click();
  await paste(page, 'Or paste a board', text, 'Read the board');
}

/** Makes the listed steps on the real thing, and gives how that ends. */
async function follow(page, real) {
  await expect(steps(page).first()).toBeVisible();
  const moves = (await steps(page).allTextContents()).flatMap((step) => {
    const [, number, often] = /(\d+), (\w+)/.exec(step);
    return Array(['once', 'twice', 'three', 'four'].indexOf(often) + 1).fill(number - 1);
  });
  return status(moves.reduce(play, real));
}

test.beforeEach(({ page }) => page.goto('#/solve'));

test.describe('by touch alone, on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  const tapsFor = (cells) => cells.flatMap((state, index) => Array(state).fill(index));

  test('five linked statues take 30 taps and no scrolling, and a reload keeps the place', async ({
    page,
  }) => {
    const effects = [
      [0, 2],
      [0, 1, 2],
      [1, 2, 4],
      [2, 3, 4],
      [3, 4],
    ];
    const real = create({ states: 4, effects, cells: [1, 2, 0, 3, 1] });
    let taps = await tap(page, startWith(page, 'A row that turns'));
    taps += await tapInSight(page, 'Next', ...wrapsOneWay(page));
    for (const [at, changed] of effects.entries()) {
      await expect(heading(page, `Press ${at + 1} of 5: Statue ${at + 1}`)).toBeInViewport();
      expect((await statesOf(page)).join('')).toBe('00000');
      taps += await tapInSight(page, ...changed, at < 4 ? 'Next press' : 'Finish recording');
    }
    await expect(page.getByText('Recording done: 5 presses.')).toBeInViewport();
    taps += await tapInSight(page, ...tapsFor(real.cells), 'Answer');
    expect(taps).toBe(30);
    expect(await follow(page, real)).toBe('won');
    await expect(heading(page, 'Shortest solution')).toBeInViewport();
    await expect(steps(page).first()).toBeInViewport();

    const ticks = page.getByRole('checkbox');
    const listed = await steps(page).allTextContents();
    await tap(page, ticks.last());
    await page.reload();
    await expect(steps(page)).toHaveText(listed);
    await expect(ticks.last()).toBeChecked();
    await expect(page.getByText(/^Step 1 of/)).toBeInViewport();
    await tap(page, ...listed.slice(1).map(() => 'Done, next step'));
    await expect(page.getByText('Solved.')).toBeVisible();
    expect(new Set(await statesOf(page)).size).toBe(1);
  });

  test('four lamps and six switches are solved in two presses, and played', async ({ page }) => {
    const buttons = [[3], [1, 3], [2], [2, 3], [0, 2], [0, 1]];
    await tap(page, startWith(page, 'Lights and switches'));
    await tap(page, 'Switches: one more', 'Switches: one more', 'Next');
    for (const [at, changed] of buttons.entries()) {
      await tap(page, ...changed, at < 5 ? 'Next press' : 'Finish recording');
    }
    await tap(page, 'Next', radio(page, 'All off'), 1, 2, 'Solve it');
    await expect(heading(page, 'Shortest solution: 2 presses')).toBeVisible();
    const real = create({ buttons, cells: [0, 0, 0, 0], goal: [0, 1, 1, 0] });
    expect(await follow(page, real)).toBe('won');
    await tap(page, link(page, 'Play it'), 'Switch 2', 'Switch 4');
    await expect(game(page)).toHaveAttribute('data-status', 'won');
  });

  test('eight knobs in a ring are solved in eight turns, and played', async ({ page }) => {
    await tap(page, startWith(page, 'A ring that turns'));
    await tap(page, 'How many: one more', 'How many: one more', 'Next', ...wrapsOneWay(page));
    await tap(page, 0, radio(page, 'anticlockwise'), 1, 7);
    await tapInSight(
      page,
      'The rest do the same',
      ...tapsFor([2, 2, 0, 0, 2, 0, 3, 3]),
      'Next',
      'Solve it',
    );
    await expect(heading(page, 'Shortest solution: 8 presses')).toBeVisible();
    await expect(steps(page)).toHaveText([
      ...[1, 3, 4, 6, 7].map((knob) => `Dial ${knob}, once`),
      'Dial 8, three times',
    ]);
    await tap(page, link(page, 'Play it'));
    await expect(stat(page, 'par')).toHaveText('8');
    await expect(cell(page, 0)).toHaveAccessibleName('Dial 1: at 2');
    await tap(page, ...tapsFor([1, 0, 1, 1, 0, 1, 1, 3]));
    await expect(game(page)).toHaveAttribute('data-status', 'won');
  });

  test('dials that differ, placed freely, of which one does not matter', async ({ page }) => {
    const effects = [
      [0, 1],
      [1, 2],
      [0, 2],
    ];
    const real = create({ states: [2, 3, 4], effects, cells: [1, 0, 1], goal: [null, 1, 2] });
    await tap(page, startWith(page, 'A free layout'), 8, 40, radio(page, 'Dials'));
    await tap(page, page.getByText('Some have more positions'), 'Positions of Dial 2: one more');
    await tap(
      page,
      'Positions of Dial 3: one more',
      'Positions of Dial 3: one more',
      'Next',
      ...wrapsOneWay(page),
    );
    await tap(page, 0, 1, 'Next press', 1, 2, 'Next press', 0, 2, 'Finish recording');
    await tap(page, 0, 2, 'Next', 0, 2, 'Solve it');
    await expect(steps(page)).toHaveText(['Dial 2, once']);
    expect(await follow(page, real)).toBe('won');
    await tap(page, link(page, 'Play it'));
    await expect(stat(page, 'par')).toHaveText('1');
    await tap(page, 1);
    await expect(game(page)).toHaveAttribute('data-status', 'won');
  });

  test('a double tap skips no press and no step, and a press that was skipped is named', async ({
    page,
  }) => {
    async function tapTwice(name) {
      await pressTwice(button(page, name), 'finger');
      await page.waitForTimeout(PAUSE_MS);
    }
    await tap(page, startWith(page, 'Lights and switches'));
    await tapTwice('Next');
    await expect(heading(page, 'Press 1 of 4')).toBeVisible();
    await tap(page, 0, 1, 'Next press', 'Next press', 2, 'Next press', 3, 'Finish recording');
    const doubt = page.getByText('No change is recorded for Switch 2.');
    await expect(doubt).toBeVisible();
    await tap(page, 'Answer');
    await expect(page.getByText('Step 1 of 3')).toBeVisible();
    await expect(doubt).toBeVisible();
    await tapTwice('Done, next step');
    await expect(page.getByText('Step 2 of 3')).toBeVisible();
    await tap(page, 'Done, next step');
    await tapTwice('Undo');
    await expect(page.getByText('Step 1 of 3')).toBeVisible();
  });

  test('a ring leaves no empty room above its controls', async ({ page }) => {
    await tap(page, startWith(page, 'A ring that turns'));
    const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
    await expect
      .poll(async () => (await heightOf('.guide-board')) - (await heightOf('.lights-board')))
      .toBeLessThan(2);
  });

  test('every step fits the narrowest phone and passes axe', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await tap(
      page,
      startWith(page, 'A ring that turns'),
      'Next',
      ...wrapsOneWay(page),
      0,
      'The rest do the same',
      1,
    );
    for (const step of ['Start', 'Shape', 'Presses', 'Now', 'Goal', 'Answer']) {
      await tap(page, step);
      await expectSound(page, step);
    }
  });
});

test('a link holds the whole puzzle in the player’s own words', async ({ page }) => {
  await startWith(page, 'Lights and switches').click();
  await page.getByLabel('Each switch is a').fill('lever');
  await page.getByText('Give each one a name').click();
  await page.getByLabel('Lever 2').fill('<b>Süd {number}');
  await button(page, 'Next').click();
  await press(page, 0, 1);
  await button(page, 'Next press').click();
  await button(page, 'Answer').click();
  await expect(page.getByText('No change is recorded for <b>Süd {number}, Lever 3')).toBeVisible();
  await button(page, 'Check the presses').click();
  await press(page, 2, 3);
  await button(page, 'Answer').click();
  await button(page, 'Done, next step').click();
  expect(decode(await copy(page, 'Copy the code')).buttons?.slice(0, 2)).toEqual([
    [0, 1],
    [2, 3],
  ]);
  const address = await copy(page, 'Copy a link');
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(address);
  await expect(steps(page)).toHaveText(['Lever 1, once', '<b>Süd {number}, once']);
  await expect(page.getByText('Step 1 of 2')).toBeVisible();
  await link(page, 'Play it').click();
  await page.reload();
  await expect(button(page, '<b>Süd {number}')).toBeVisible();
  await link(page, 'Open in the solver').click();
  await expect(steps(page).first()).toHaveText('Lever 1, once');
});

test('a bare code opens at its answer, from a link and from storage', async ({ page }) => {
  const code = encode(create({ preset: 'classic', par: 3, seed: 1 }));
  await page.evaluate(
    (stored) => localStorage.setItem('lights:v1:solve:value', stored),
    JSON.stringify(code),
  );
  await page.reload();
  await expect(heading(page, 'Shortest solution: 3 presses')).toBeVisible();
  await page.goto(`#/solve/${encode(create({ preset: 'cube', par: 2, seed: 1 }))}`);
  await expect(heading(page, 'Shortest solution: 2 presses')).toBeVisible();
});

test('a grid is tapped in, and its steps are taken in any order', async ({ page }) => {
  await page.getByLabel('Start from a known puzzle').selectOption('classic');
  await press(page, 0, 1, 5, 19, 23, 24);
  await expect(page.getByText('Shortest solution: 2 presses')).toBeVisible();
  await button(page, 'Answer').click();
  await expect(heading(page, 'Shortest solution')).toBeFocused();
  await expectMarked(page, 'presses', [0, 24]);
  await press(page, 24, 0);
  await expect(page.getByText('Solved.')).toBeVisible();
  expect(await statesOf(page)).not.toContain('1');
  await button(page, 'Back').click();
  await expect(board(page).locator('[data-state="1"]')).toHaveCount(3);
});

test('Undo on the answer takes back ticks alone, and Now shows the board after them', async ({
  page,
}) => {
  await pasteBoard(page, '##.##\n#...#\n.....\n#...#\n##.##');
  await expectMarked(page, 'presses', [0, 4, 20, 24]);
  const pasted = await statesOf(page);
  await press(page, 24, 0, 20);
  await expectMarked(page, 'presses', [4]);
  await button(page, 'Now').click();
  await expectMarked(page, 'state="1"', [3, 4, 9]);
  await button(page, 'Answer').click();
  for (const left of [
    [4, 20],
    [0, 4, 20],
    [0, 4, 20, 24],
  ]) {
    await button(page, 'Undo').click();
    await expectMarked(page, 'presses', left);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await statesOf(page)).toEqual(pasted);

  // An edit goes on from the ticks too.
  await press(page, 24, 0, 20);
  await button(page, 'Now').click();
  await press(page, 0, 1, 5);
  await button(page, 'Answer').click();
  await expectMarked(page, 'presses', [0, 4]);
});

test('a layout that is tried and left loses nothing, and says what it keeps', async ({ page }) => {
  await pasteBoard(page, '1_001\n00100\n00000\n11000');
  await button(page, 'Shape').click();
  const grid = page.url();
  await radio(page, 'Ring').check();
  await expect(page.getByText('Now 5 in a ring, two states. Choose Grid again')).toBeVisible();
  await radio(page, 'Free').check();
  await radio(page, 'Grid').check();
  await expect(page).toHaveURL(grid);
});

test('a press that was recorded wrongly is named, and can be put right', async ({ page }) => {
  // Switch 3 really leaves light 4 alone.
  const buttons = [[0], [1], [0, 1, 2, 3], [2, 3]];
  await page.goto(`#/solve/${encode(create({ buttons, cells: [0, 0, 1, 0], goal: 'off' }))}`);
  await expect(page.getByText(/a press recorded wrongly: check .*Switch 3/)).toBeVisible();
  await button(page, 'Check Switch 3').click();
  await expect(heading(page, 'Press 3 of 4')).toBeVisible();
  await press(page, 3);
  await button(page, 'Answer').click();
  await expect(heading(page, 'Shortest solution: 3 presses')).toBeVisible();
});

test('the browser’s Back and Forward go through the steps, and keep the work', async ({ page }) => {
  const step = page.locator('[aria-current=step]');
  await page.goto('#/daily');
  await page.goto('#/solve');
  await page.getByLabel('Start from a known puzzle').selectOption('classic');
  await press(page, 0, 1, 5);
  await button(page, 'Answer').click();
  await expectMarked(page, 'presses', [0]);
  await page.goBack();
  await expect(step).toHaveText('Now');
  await press(page, 19, 23, 24);
  await page.reload();
  await expect(step).toHaveText('Now');
  await page.goBack();
  await expect(step).toHaveText('Start');
  await page.goForward();
  await expect(step).toHaveText('Now');
  await page.goForward();
  await expectMarked(page, 'presses', [0, 24]);

  // Another board's link is no step of this one.
  await page.goto(`#/solve/${encode(create({ preset: 'classic', par: 4, seed: 1 }))}`);
  await expect(heading(page, 'Shortest solution: 4 presses')).toBeVisible();
  await page.goBack();
  await expectMarked(page, 'presses', [0, 24]);
  for (const name of ['Now', 'Start']) {
    await page.goBack();
    await expect(step).toHaveText(name);
  }
  await page.goBack();
  await expect(page).toHaveURL(/#\/daily/);
});

test('Back finds a pasted board still in its box', async ({ page }) => {
  const text = '##...\n#....\n.....\n.....\n.....';
  await pasteBoard(page, text);
  await expect(heading(page, 'Shortest solution: 1 press')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Or paste a board')).toHaveValue(text);
});

test('an unsolvable board has the player check each likely slip, and shows a true proof', async ({
  page,
}) => {
  await pasteBoard(page, '#....\n..#..\n.###.\n..#..\n.....');
  await expect(heading(page, 'cannot be solved')).toBeVisible();
  await expectMarked(page, 'suspect', [0, 4, 20, 24]);
  await page.getByText('Why it cannot be solved').click();
  await expect(board(page).locator('[data-weight]').first()).toBeVisible();
  const states = await statesOf(page);
  const framedAndLit = (await marked(page, 'weight')).filter((index) => states[index] === '1');
  expect(framedAndLit.length % 2).toBe(1);
  await expect(page.getByText('Now an odd number of them are lit')).toBeVisible();
  await button(page, 'Row 1, column 1 is really off').click();
  await expect(heading(page, 'Shortest solution: 1 press')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(heading(page, 'cannot be solved')).toBeVisible();
});

test('a paste says what it read, asks what is open, and inherits nothing', async ({ page }) => {
  await pasteBoard(page, '21000\n10000\n00000\n00000\n00000');
  await expect(page.getByText('Read 5×5, three states.')).toBeVisible();
  await expect(heading(page, 'What happens at the end?')).toBeVisible();
  await pasteBoard(page, '1100010000000000000000000');
  await button(page, '5 rows of 5').click();
  await expect(page.getByText('Read 5×5, two states.')).toBeVisible();
  await expect(heading(page, 'Shortest solution: 1 press')).toBeVisible();
  await pasteBoard(page, '1_1\n010');
  await expect(page.getByText('Read 2×3, two states, 1 hole.')).toBeVisible();
});

test('a paste tells that it puts a recording aside, which can be had back', async ({ page }) => {
  await pasteBoard(page, '101');
  await button(page, 'Presses').click();
  await button(page, 'No, let me record each press').click();
  await press(page, 0, 2);
  await pasteBoard(page, '11\n01');
  await expect(page.getByText('Presses that you recorded were put aside')).toBeVisible();
  await button(page, 'Undo').click();
  await pasteBoard(page, '1 0 1');
  await button(page, 'Use my earlier rules').click();
  await expect(steps(page)).toHaveText(['Light 1, once']);
});

test('a bad paste or an impossible rule names the cause, and the board stays', async ({ page }) => {
  await button(page, 'Now').click();
  const before = await statesOf(page);
  await pasteBoard(page, '101\n01\n110');
  await expect(page.getByRole('alert')).toContainText(/row 2|line 2/i);
  await button(page, 'Presses').click();
  await page.getByLabel('A press changes').selectOption('hex');
  await page.getByLabel('Edges wrap round').click();
  await expect(page.getByRole('alert')).toContainText('even');
  await button(page, 'Now').click();
  expect(await statesOf(page)).toEqual(before);
});

test('states, holes, a drawn pattern and a picture goal', async ({ page }) => {
  await pasteBoard(page, '000\n000\n000');
  await button(page, 'Shape').click();
  await button(page, 'Positions of each: one more').click();
  await press(page, 1);
  await button(page, 'Next').click();
  for (const reply of wrapsOneWay(page)) await reply.click();
  await page.getByLabel('A press changes').selectOption('draw');
  // Leaves the pressed cell and those to its left and right.
  await press(page, 17, 31);
  await button(page, 'Goal').click();
  await press(page, 0, 0);
  await button(page, 'Solve it').click();
  await expect(steps(page)).toHaveText(['Row 1, column 1, twice']);
  await expect(cell(page, 1)).toHaveCount(0);
});

test('a Minesweeper position gives its chances, or says that nothing fits', async ({ page }) => {
  await link(page, 'Mine odds').click();
  await paste(page, 'Paste a position', '3x2x1\n1HH\nHHH', 'Read the position');
  await expect(cell(page, 1)).toHaveAccessibleName(/33/);
  await expect(page.getByText('For certain: 2 safe cells and 0 mines')).toBeVisible();
  await page.reload();
  await press(page, 2);
  await expect(cell(page, 1)).toHaveAccessibleName(/50/);
  await page.getByRole('radio', { name: '5' }).check();
  await press(page, 0);
  await expect(heading(page, 'No odds for this position')).toBeVisible();
});
