import { fromPositionText, HIDDEN, toPositionText, type MinesView } from '@lights/core/mines';
import { openDraft, type Workbench } from '../solve/useBoardInRoute';

const EXAMPLE = `9x9x10
0001HHHHH
0001HHHHH
00012HHHH
00001HHHH
11001HHHH
H2112HHHH
HHHHHHHHH
HHHHHHHHH
HHHHHHHHH`;

/** In a route, a position is its text with `-` for each line break. */
export const BENCH: Workbench<MinesView> = {
  route: '/odds',
  draft: openDraft('odds'),
  write: (view) => toPositionText(view).trim().replaceAll('\n', '-'),
  read: (code) => fromPositionText(code.replaceAll('-', '\n')),
  example: () => fromPositionText(EXAMPLE),
};

export const paint = (view: MinesView, cell: number, shown: number): MinesView => ({
  ...view,
  cells: view.cells.with(cell, shown),
  flags: view.flags?.filter((flag) => flag !== cell),
});

export interface Certainties {
  readonly safe: number;
  readonly mines: number;
}

export function certaintiesOf({ cells }: MinesView, chances: readonly number[]): Certainties {
  const hidden = chances.filter((_, cell) => cells[cell] === HIDDEN);
  const at = (certain: number): number => hidden.filter((chance) => chance === certain).length;
  return { safe: at(0), mines: at(1) };
}
