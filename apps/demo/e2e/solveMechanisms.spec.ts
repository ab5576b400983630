import { create, encode } from '@lights/core';
import { button, expect, heading, test } from './site';
import { expectSound, startWith, steps, tap, tapInSight } from './tapping';

// The real things below are simulated here, apart from the engine, and follow the page's words.

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
test.beforeEach(({ page }) => page.goto('#/solve'));

const OFTEN = ['once', 'twice', 'three', 'four', 'five', 'six'];

const stop = (page, gauge, name) =>
  page
    .getByRole('group', { name: gauge, exact: true })
    .first()
    .getByRole('radio', { name, exact: true });
const place = (page, name, index) =>
  page.getByRole('grid', { name }).locator(`[data-cell="${index}"]`);
const glances = (page) =>
  page
    .locator('.glance')
    .evaluateAll((all) =>
      all.map((each) => [...each.children].map(({ textContent }) => +textContent)),
    );

async function listed(page) {
  await expect(steps(page).first()).toBeVisible();
  return steps(page).allTextContents();
}

/** Six plates with holes 0 to 6, which must all get to 3. Each drags others with it, or against it. */
const LOCK = {
  start: [0, 5, 6, 2, 1, 4],
  drags: [{ 2: -1 }, { 0: 1, 4: -1 }, { 5: 1 }, { 1: -1, 2: 1 }, {}, { 4: -1 }],
};

/** The plates after a step. Throws where it jams. */
function slide(plates, step) {
  const [, number, way, often] = /^Plate (\d) (left|right), (\w+)/.exec(step);
  const moved = { ...LOCK.drags[number - 1], [number - 1]: 1 };
  const by = (way === 'right' ? 1 : -1) * (OFTEN.indexOf(often) + 1);
  const next = plates.map((hole, plate) => hole + by * (moved[plate] ?? 0));
  if (next.some((hole) => hole < 0 || hole > 6)) throw new Error(`"${step}" jams`);
  return next;
}

async function enterLock(page) {
  let taps = await tap(page, startWith(page, 'Sliding plates'));
  taps += await tapInSight(page, 'Next', startWith(page, 'It stops'), startWith(page, 'Both ways'));
  for (const [plate, drags] of LOCK.drags.entries()) {
    const moved = Object.entries(drags).map(([other, by]) =>
      stop(page, `Plate ${+other + 1}`, `1 step ${by > 0 ? 'right' : 'left'}`),
    );
    taps += await tapInSight(page, ...moved, plate < 5 ? 'Next press' : 'Finish recording');
  }
  const pins = LOCK.start.map((hole, plate) => stop(page, `Plate ${plate + 1}`, `at ${hole + 1}`));
  return taps + (await tapInSight(page, ...pins, 'Next', 'Solve it'));
}

test('a lock of six plates takes 25 taps, and its steps open it', async ({ page }) => {
  expect(await enterLock(page)).toBe(25);
  await expect(heading(page, 'Shortest solution')).toBeInViewport();
  const boards = [];
  for (const step of await listed(page)) boards.push(slide(boards.at(-1) ?? LOCK.start, step));
  expect(boards.at(-1)).toEqual([3, 3, 3, 3, 3, 3]);
  expect(await glances(page)).toEqual(boards.map((plates) => plates.map((hole) => hole + 1)));
  for (const plates of boards) {
    for (const [plate, hole] of plates.entries()) {
      await expect(
        page.getByRole('img', { name: `Plate ${plate + 1}: at ${hole + 1}` }),
      ).toBeVisible();
    }
    await tapInSight(page, 'Done, next step');
  }
  await expect(page.getByText('Solved.')).toBeVisible();
});

test('a lock that looks different after a step gets new steps from there', async ({ page }) => {
  await enterLock(page);
  const [first, second] = await listed(page);
  const expected = slide(slide(LOCK.start, first), second);
  await tap(page, 'Done, next step', 'Mine looks different here');
  for (const [plate, hole] of expected.entries()) {
    await expect(stop(page, `Plate ${plate + 1}`, `at ${hole + 1}`)).toBeChecked();
  }
  await expect(button(page, `Check ${second.slice(0, 7)}`)).toBeVisible();
  const real = expected.with(4, expected[4] === 2 ? 4 : 2);
  await tap(page, stop(page, 'Plate 5', `at ${real[4] + 1}`), 'Get new steps');
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
  expect((await listed(page)).reduce(slide, real)).toEqual([3, 3, 3, 3, 3, 3]);
});

test('Back from "Mine looks different here" skips no step', async ({ page }) => {
  await enterLock(page);
  await tap(page, 'Done, next step', 'Mine looks different here');
  await page.goBack();
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
});

test('jugs are played in their own words', async ({ page }) => {
  await tap(page, startWith(page, 'Jugs that pour'), 'Goal');
  await tap(page, stop(page, 'The 5-litre jug', '4 litres'), 'Solve it');
  await tap(page, page.getByRole('link', { name: 'Play it' }));
  await expect(page.getByText('Pouring goes on until')).toBeVisible();
  await expect(page.getByText('Fill each jug to its ring.')).toBeVisible();
  await button(page, 'Pour the 3-litre jug into the 5-litre jug').press('Enter');
  await expect(page.getByText('The 3-litre jug is empty.')).toBeVisible();
});

test('jugs of 3 and 5 litres take 6 taps, and their steps measure 4', async ({ page }) => {
  let taps = await tap(page, startWith(page, 'Jugs that pour'));
  taps += await tapInSight(
    page,
    'Next',
    'Next',
    'Next',
    stop(page, 'The 5-litre jug', '4 litres'),
    'Solve it',
  );
  expect(taps).toBe(6);
  const told = await listed(page);
  const litres = { 3: 0, 5: 0 };
  for (const step of told) {
    const [from, to] = step.match(/\d/g).map(Number);
    const poured = to ? Math.min(litres[from], to - litres[to]) : 0;
    if (to) litres[to] += poured;
    litres[from] = { Fill: from, Empty: 0, Pour: litres[from] - poured }[step.split(' ')[0]];
  }
  expect([litres[5], told.length]).toEqual([4, 6]);
});

test('a 2×3 board whose blocks turn takes 21 taps, and its steps sort it', async ({ page }) => {
  let taps = await tap(page, startWith(page, 'Pieces that swap'));
  taps += await tapInSight(page, 'Next', startWith(page, 'One way only'));
  taps += await tapInSight(page, 0, 1, 4, 3);
  await expect(page.getByRole('grid', { name: 'After' })).toHaveText('DACEBF');
  taps += await tapInSight(
    page,
    'Next press',
    ...[1, 2, 5, 4].map((index) => place(page, 'After', index)),
  );
  taps += await tapInSight(page, 'Finish recording', 0, 2, 4, 'Next', 0, 1, 2, 'Solve it');
  expect(taps).toBe(21);
  await expect(heading(page, 'Shortest solution: 6 presses')).toBeVisible();
  const [top, bottom] = [
    [1, 0, 1],
    [0, 1, 0],
  ];
  for (const step of await listed(page)) {
    const [, number, often] = /^Button (\d), (\w+)/.exec(step);
    const [left, right] = [number - 1, +number];
    for (let turn = 0; turn <= OFTEN.indexOf(often); turn++) {
      [top[left], top[right], bottom[right], bottom[left]] = [
        bottom[left],
        top[left],
        top[right],
        bottom[right],
      ];
    }
  }
  expect(`${top.join('')}/${bottom.join('')}`).toBe('111/000');
});

test('counters reach exact totals', async ({ page }) => {
  await tap(page, startWith(page, 'Counters that add up'), 'Next', startWith(page, 'One way only'));
  for (const [at, raised] of [[1, 2], [2, 3], [1, 3], [1]].entries()) {
    await tap(
      page,
      ...raised.map((number) => `Counter ${number}: one more`),
      at < 3 ? 'Next press' : 'Finish recording',
    );
  }
  await tap(page, 'Next');
  for (const [at, total] of ['20', '17', '9'].entries()) {
    await page.getByRole('textbox', { name: `Counter ${at + 1}` }).fill(total);
    await page.keyboard.press('Enter');
  }
  await tap(page, 'Solve it');
  await expect(heading(page, 'Shortest solution: 23 presses')).toBeVisible();
});

test('no answer is given until the page has asked about ends and directions', async ({ page }) => {
  await tap(page, startWith(page, 'A row that turns'), 'Answer');
  await expect(heading(page, 'What happens at the end?')).toBeVisible();
  await page.reload();
  await tap(page, startWith(page, 'It stops'));
  await expect(heading(page, 'Can a press be made backwards?')).toBeVisible();
  await tap(page, startWith(page, 'Both ways'), 'Shape');
  await expect(page.getByRole('radio', { name: 'It stops' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Both ways' })).toBeChecked();
});

test('a condition, a forbidden board and another goal each change the steps', async ({ page }) => {
  await page.goto(
    `#/solve/${encode(create({ buttons: [[0], [1], [2]], cells: [0, 0, 0], goal: 'on' }))}`,
  );
  await tap(page, 'Presses', page.getByText('More about this press'));
  await page.getByLabel('It works only sometimes').selectOption({ label: 'Light 3' });
  await tap(
    page,
    page.getByRole('checkbox', { name: 'on', exact: true }),
    page.getByRole('checkbox', { name: 'off' }),
  );
  await tap(page, 'Goal', page.getByText('More: boards to keep away from'));
  // Light 2 may not be off while light 3 is on.
  await tap(page, ...[1, 2, 2].map((index) => place(page, 'Forbidden board 1', index)), 'Solve it');
  await expect(steps(page)).toHaveText(['Switch 2, once', 'Switch 3, once', 'Switch 1, once']);
  await tap(page, 'Goal', page.getByText('More: other ways to win'));
  await tap(page, ...[2, 2].map((index) => place(page, 'Other goal 1', index)), 'Solve it');
  await expect(steps(page)).toHaveText(['Switch 2, once', 'Switch 3, once']);
});

for (const [name, reply] of [
  ['Sliding plates', 'Both ways'],
  ['Jugs that pour'],
  ['Pieces that swap', 'Both ways'],
  ['Counters that add up', 'One way only'],
]) {
  test(`every step of "${name}" fits the narrowest phone and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await tap(page, startWith(page, name));
    await expectSound(page, 'Shape');
    await tap(page, 'Next');
    if (name === 'Sliding plates') {
      await expectSound(page, 'Question');
      await tap(page, startWith(page, 'It stops'));
    }
    if (reply) await tap(page, startWith(page, reply));
    for (const step of ['Presses', 'Now', 'Goal', 'Answer']) {
      await tap(page, step);
      await expectSound(page, step);
    }
  });
}
