// Long games in a session, and typed grids: each small, and ten times larger.
import * as toggle from '@lights/core';
import * as chain from '@lights/core/chain';
import * as craps from '@lights/core/craps';
import { range } from '@lights/core/internal';
import * as mines from '@lights/core/mines';
import { createSession, verify } from '@lights/core/session';
import { begin, record, save } from '@lights/core/timeline';
import { formatMs, printTable, typicalTime } from '../measure';

const CLICKS = 51;

const typical = (work: () => unknown, runs = 7): string => formatMs(typicalTime(work, runs));

function sessionRows<G extends toggle.Game, Move, Options>(
  name: string,
  rules: toggle.Rules<G, Move, Options>,
  options: Options,
  next: (game: G, turn: number) => Move,
): (string | number)[][] {
  return [1000, 10_000].map((count) => {
    const start = rules.create(options);
    let line = begin<G, Move>(start);
    for (let turn = 0; turn < count; turn++) line = record(rules, line, next(line.game, turn));
    const { moves } = line;
    const saved = new Map<string, string>();
    const storage = {
      getItem: (key: string) => saved.get(key),
      // As a browser does, it copies the whole text.
      setItem: (key: string, text: string) => saved.set(key, Buffer.from(text).toString()),
      removeItem: (key: string) => saved.delete(key),
    };
    const session = createSession(rules, { options, storage });
    session.load(start, moves);
    let turn = count;
    return [
      name,
      moves.length,
      typical(() => createSession(rules, { start }).load(start, moves)),
      typical(
        () => moves.reduce((each, move) => record(rules, each, move), begin<G, Move>(start)),
        3,
      ),
      typical(() => verify(rules, { options, moves })),
      typical(() => session.play(next(session.getSnapshot().game, turn++)), CLICKS),
      typical(() => storage.setItem('whole', JSON.stringify(save(line))), CLICKS),
    ];
  });
}

printTable(
  'A long game in a session',
  ['Game', 'Moves', 'load', 'Move by move', 'verify', 'A move, saved', 'Storing all its JSON anew'],
  [
    ...sessionRows(
      'Toggle 100×100',
      toggle.rules,
      { rows: 100, cols: 100, seed: 2 },
      (_, turn) => (turn * 7919) % 10_000,
    ),
    ...sessionRows(
      'Minesweeper 100×100',
      mines.rules,
      { rows: 100, cols: 100, mines: 1500, seed: 2 },
      (game, turn): mines.MinesMove =>
        turn
          ? { type: 'flag', cell: game.cells.findLastIndex((shown) => shown < 0) }
          : { type: 'reveal', cell: 0 },
    ),
    ...sessionRows('Craps', craps.rules, { chips: 1e6, seed: 2 }, (_, turn): craps.CrapsMove =>
      turn % 2 ? { type: 'roll' } : { type: 'bet', bet: 'field', amount: 5 },
    ),
  ],
);

function typed({ rows, cols, cells }: toggle.Size & { cells: number[] }, gap: string): string {
  return range(rows)
    .map((row) => cells.slice(row * cols, (row + 1) * cols).join(gap))
    .join('\n');
}

printTable(
  'Reading a typed grid',
  [
    'Board',
    'Baseline: split and create',
    'Toggle, digits',
    'Toggle, commas',
    'Toggle, spaces',
    'Big Chain',
    'Minesweeper',
  ],
  [10, 30, 100, 300].map((side) => {
    const options = { rows: side, cols: side, seed: 2 };
    const dots = typed(chain.create(options), '');
    const opened = mines.play(mines.create(options), { type: 'reveal', cell: 0 });
    const position = mines.toPositionText(mines.view(opened));
    const lamps = ['', ',', ' '].map((gap) => typed(toggle.create(options), gap));
    return [
      `${side}×${side}`,
      typical(() =>
        toggle.create({
          rows: side,
          cols: side,
          goal: 'off',
          cells: [...lamps[0].replaceAll('\n', '')].map(Number),
        }),
      ),
      ...lamps.map((text) => typical(() => toggle.decode(text))),
      typical(() => chain.decode(dots)),
      typical(() => mines.fromPositionText(position)),
    ];
  }),
);
