import { searchEndgame } from './endgame';
import { listLayouts } from './layouts';
import { unknownAround } from './position';
import type { Survey } from './probabilities';
import type { Tally } from './tally';

const MAX_SEALED_CELLS = 40;
const MAX_SEALED_LAYOUTS = 200;

/** A guess that nothing can ever spare the player. Taken first, it may yet tell something. */
export function forcedGuess(survey: Survey): number | undefined {
  for (const tally of survey.tallies) {
    const cell = sealedGuess(survey, tally) ?? twinGuess(survey, tally);
    if (cell !== undefined) return cell;
  }
  return undefined;
}

/** Two cells with one mine at most, that no other cell tells apart: both safe, or a 50/50. */
function twinGuess(survey: Survey, { boxes, clues }: Tally): number | undefined {
  const watchers = (cell: number, twin: number): string =>
    unknownAround(survey, cell)
      .filter((other) => other !== twin && survey.chances[other] < 1)
      .join();
  const besideAOne = new Set(clues.flatMap((clue) => (clue.mines === 1 ? clue.cells : [])));
  for (const { cells } of boxes) {
    if (!besideAOne.has(cells[0])) continue;
    const cell = cells.find((first) =>
      cells.some((second) => first < second && watchers(first, second) === watchers(second, first)),
    );
    if (cell !== undefined) return cell;
  }
  return undefined;
}

/** A region whose layouts all look the same from outside, and to the mine counter. */
function sealedGuess(survey: Survey, tally: Tally): number | undefined {
  const { logCounts, cellCount } = tally;
  if (logCounts.length > 1 || cellCount > MAX_SEALED_CELLS) return undefined;
  if (!logCounts[0] || logCounts[0] > Math.log(MAX_SEALED_LAYOUTS)) return undefined;
  const cells = tally.boxes.flatMap((box) => box.cells);
  const layouts = listLayouts(cells, tally.clues, tally.fewest);
  const seesTheSame = (watcher: number): boolean => {
    if (cells.includes(watcher) || survey.chances[watcher] === 1) return true;
    const near = unknownAround(survey, watcher).map((cell) => cells.indexOf(cell));
    const sum = (layout: number[]): number =>
      near.reduce((mines, at) => (at < 0 ? mines : mines + layout[at]), 0);
    return layouts?.every((layout) => sum(layout) === sum(layouts[0])) ?? false;
  };
  return layouts && cells.every((cell) => unknownAround(survey, cell).every(seesTheSame))
    ? searchEndgame(survey, cells, layouts)?.cell
    : undefined;
}
