import { encode } from '@lights/core';
import { fingerprint, range } from '@lights/core/internal';
import type { Scene, ThemeName, TogglePuzzleProps } from '@lights/react';
import { faceOf, firstNumber, hasRoundPlates, MAX_ROUND } from '../../editor/face';
import { mostStates } from '../../editor/rules/edits';
import { layoutOf } from '../../editor/rules/shape';
import { readColor } from '../../playground/color';
import { piecesOf, type Piece } from './pieces';
import { WIDTH, type Work } from './work';

/** What the game is given. The preview, the file, the link, the tag and the JSX all come from it. */
export type PuzzleProps = {
  readonly code: string;
  readonly storageKey: string;
  readonly theme: ThemeName;
  readonly face?: 'arrow' | 'dial';
  readonly numbered?: true;
  readonly labels?: { readonly notch: string };
  readonly colors?: readonly (string | undefined)[];
  readonly hide: NonNullable<TogglePuzzleProps['hide']>;
  readonly scene: Scene;
};

/** A puzzle that was made by hand has no other board, and no use for remarks about lights. */
const NEVER_SHOWN = ['newGame', 'appearance', 'remarks'] as const;

function sceneOf(work: Work): Scene {
  const { sheet, title, goal, won, backdrop, height } = work;
  const { puzzle, thing, cellNames, switchNames } = sheet;
  // The editor counts a slider's places from 1, and so does the game.
  const stateNames = firstNumber(sheet)
    ? range(mostStates(puzzle)).map((state) => sheet.stateNames[state] || `${state + 1}`)
    : sheet.stateNames;
  const pieces = piecesOf(work);
  // The usual names come in the player's language.
  const hasNames = thing || sheet.face === 'jug' || sheet.swaps;
  const isNamed = ({ group, index }: Piece): unknown =>
    group === 'cells'
      ? hasNames || cellNames[index]
      : sheet.face === 'jug' || sheet.switch || switchNames[index];
  const placeOf = (piece: Piece): { box: Piece['box']; name?: string } => ({
    box: piece.box,
    ...(!!isNamed(piece) && { name: piece.name }),
  });
  const cells: Scene['cells'][number][] = puzzle.cells.map(() => null);
  for (const piece of pieces.filter(({ group }) => group === 'cells')) {
    const images = piece.pictures;
    cells[piece.index] = { ...placeOf(piece), ...(images.some(Boolean) && { images }) };
  }
  const switches = pieces
    .filter(({ group }) => group === 'switches')
    .map((piece) => ({
      ...placeOf(piece),
      ...(piece.pictures[0] && { image: piece.pictures[0] }),
    }));
  return {
    ...(title && { name: title }),
    ...(goal && { goal }),
    ...(won && { won }),
    ...(stateNames.some(Boolean) && { stateNames }),
    ...(backdrop && { image: backdrop }),
    width: WIDTH,
    height,
    cells,
    ...(puzzle.buttons && { switches }),
  };
}

export function propsOf(work: Work): PuzzleProps {
  const { sheet, title, goal, won, theme, withheld } = work;
  const code = encode(sheet.puzzle);
  const face = hasRoundPlates(sheet) ? 'arrow' : faceOf(sheet);
  const colors = range(MAX_ROUND).map((state) => readColor(work.colors[state] ?? ''));
  const painted = colors.slice(0, colors.findLastIndex(Boolean) + 1);
  return {
    code,
    // The words count too: two rooms may have the same rules, and a win in one must not open both.
    storageKey: `lights:made:${fingerprint({ code, title, goal, won })}`,
    theme,
    ...((face === 'arrow' || face === 'dial') && { face }),
    ...(layoutOf(sheet.puzzle) !== 'grid' && { numbered: true }),
    ...(firstNumber(sheet) > 0 && { labels: { notch: '{number}' } }),
    ...(painted.length > 0 && { colors: painted }),
    hide: [...NEVER_SHOWN, ...withheld, ...(withheld.includes('undo') ? (['redo'] as const) : [])],
    scene: sceneOf(work),
  };
}
