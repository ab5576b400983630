import { range } from '@lights/core/internal';
import {
  readPicture,
  type Corners,
  type Picture,
  type PictureKind,
  type PictureOptions,
  type PictureReading,
} from '@lights/core/picture';
import {
  createCanvas,
  grey,
  photograph,
  tilted,
} from '../../../../packages/core/src/picture/testing/canvas';
import {
  CHAIN_SKINS,
  chainBoard,
  drawBoard,
  MINES_SKINS,
  minesBoard,
  randomBoard,
  TABLE,
  TOGGLE_SKINS,
  type Board,
  type Skin,
} from '../../../../packages/core/src/picture/testing/skins';
import { cpuMs, formatMs, median, printTable, verdict } from '../measure';

const TARGET_MS = 1000;
const RUNS = 3;

const SCENES: [name: string, kind: PictureKind, board: Board, skin: Skin, pitch: number][] = [
  ['Minesweeper, expert', 'mines', minesBoard(16, 30, 99, 'a'), MINES_SKINS.bevelled, 41.3],
  ['Minesweeper, expert, small', 'mines', minesBoard(16, 30, 99, 'b'), MINES_SKINS.bevelled, 16],
  ['Minesweeper, 40×50', 'mines', minesBoard(40, 50, 400, 'c'), MINES_SKINS.oneInk, 24],
  ['Toggle, 5×5', 'toggle', randomBoard(5, 5, 2, 'd'), TOGGLE_SKINS.lamps, 180],
  ['Big Chain, 15×20', 'chain', chainBoard(15, 20, 5, 'e'), CHAIN_SKINS.discs, 57.5],
];

/** Whether the same cells are alike in both: Big Chain's colours have no fixed numbers. */
function isRight({ cells, flags }: PictureReading, board: Board, kind: PictureKind): boolean {
  const read = cells.map((value, cell) => (flags.includes(cell) ? -2 : value));
  const named = (values: readonly number[]): string =>
    values.map((value) => (kind === 'chain' && value ? values.indexOf(value) + 1 : value)).join();
  return named(read) === named(board.cells);
}

const rows = SCENES.flatMap(([name, kind, board, skin, pitch]) => {
  const canvas = createCanvas(1920, 1080, grey(28));
  const box = drawBoard(canvas, board, skin, [150, 70], pitch);
  drawBoard(canvas, randomBoard(20, 14, 10, name), TABLE, [1450, 120], 30);
  const view = tilted(canvas, 3, 0.04).map(([x, y]) => [1.15 * x - 144, 1.15 * y - 81]);
  const photo = photograph(canvas, view as Corners, 1920, 1080);
  const rowOf = (way: string, picture: Picture, hints?: Partial<PictureOptions>): string[] => {
    const read = (): PictureReading => readPicture(picture, { kind, ...hints });
    const times = range(RUNS).map(() => {
      const start = cpuMs();
      read();
      return cpuMs() - start;
    });
    const slowest = Math.max(...times);
    return [
      name,
      way,
      isRight(read(), board, kind) ? 'yes' : 'NO',
      formatMs(median(times)),
      `${formatMs(slowest)} (${verdict(slowest < TARGET_MS)})`,
    ];
  };
  return [
    rowOf('upright', canvas),
    rowOf('at an angle', photo),
    rowOf('with box and size', canvas, { box, rows: board.rows, cols: board.cols }),
  ];
});

printTable(
  `Pictures: a drawn board beside a table, at 1920×1080, in CPU time (target: under ${formatMs(TARGET_MS)}; the first run is cold)`,
  ['Board', 'Seen', 'Read right', 'Median', `Slowest of ${RUNS}`],
  rows,
);
