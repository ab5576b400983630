import { rules } from '@lights/core/mines';
import { createSession } from '@lights/core/session';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { detailOf } from '../progress/names';
import { forgetRounds, rounds, talliesOf } from '../storage/rounds';
import { recordMove } from './minesRecord';

beforeEach(() => vi.useFakeTimers({ now: new Date('2027-01-04T23:59Z') }));
afterEach(() => {
  forgetRounds('mines/easy');
  vi.useRealTimers();
});

const tally = () => talliesOf(rounds.all()).get('mines/easy');

function player() {
  const session = createSession(rules, { options: { seed: 1 } });
  const game = () => session.getSnapshot().game;
  function reveal(cell) {
    vi.advanceTimersByTime(1000);
    session.play({ type: 'reveal', cell });
    recordMove(session.getSnapshot());
  }
  function begin() {
    session.newGame();
    reveal(44);
  }
  function win() {
    game().layout.forEach((mine, cell) => mine || game().cells[cell] >= 0 || reveal(cell));
  }
  return { session, begin, win, lose: () => reveal(game().layout.indexOf(1)) };
}

test('wins make a streak, which a loss, help or giving up ends', () => {
  const { session, begin, win, lose } = player();
  const winWithHelp = () => [session.markHelped(), win()];
  const giveUp = () => {};
  for (const end of [win, win, win, lose, win, winWithHelp, win, giveUp, win, win]) {
    begin();
    end();
  }
  begin();
  expect(tally()).toEqual({ played: 10, won: 7, helped: 1, streak: 2, longestStreak: 3 });
});

test('a lost board stays one loss after an undo or a restart, on a later day too', () => {
  const { session, begin, win, lose } = player();
  begin();
  lose();
  vi.advanceTimersByTime(86_400_000);
  session.undo();
  lose();
  session.undo();
  win();
  session.restart();
  win();
  expect(tally()).toEqual({ played: 1, won: 0, helped: 0, streak: 0, longestStreak: 0 });
});

test('a level is named in words', () => {
  const ids = [
    'mines/3x3/1-mines',
    'mines/easy/no-guessing',
    'chain/2x2/1-colours/samegame1-scoring',
  ];
  expect(ids.map(detailOf)).toEqual([
    '3×3, 1 mine',
    'Easy, no guessing',
    '2×2, 1 colour, scoring (n − 1)²',
  ]);
});
