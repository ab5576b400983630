import { statesOf, type Puzzle, type ToggleOptions } from '@lights/core';
import { toggleHook } from '@lights/react/internal';
import { presetOf, VARIANTS, type VariantName } from './variants';

/** The engine's own `rules` would bring the par dealer, and the solver, into the first load. */
export const { rules } = toggleHook;

export const MAX_SIDE = 100;
/** Past this, a deal by par takes long, and the harder ones may not be found. */
const MAX_CELLS_WITH_PAR = 144;

/** What the player chose on the Play page. Its route is its name, for links and for saves. */
export interface Setup {
  readonly variant: VariantName;
  readonly rows: number;
  readonly cols: number;
  readonly par?: number;
}

const sampleOf = (variant: VariantName): Puzzle =>
  rules.create({ preset: presetOf(variant), seed: 0 });

export function usualSetup(variant: VariantName): Setup {
  const { rows, cols } = sampleOf(variant);
  return { variant, rows, cols };
}

export function routeOf({ variant, rows, cols, par }: Setup): string {
  return `/play/${variant}/${rows}x${cols}${par ? `/${par}` : ''}`;
}

export function optionsOf({ variant, rows, cols, par }: Setup): ToggleOptions {
  return { preset: presetOf(variant), rows, cols, par };
}

type Params = Readonly<Record<string, string | undefined>>;

/** The setup that a route names, if the page could have made it. */
export function readSetup({ variant = 'simple', size, par }: Params): Setup | undefined {
  if (!Object.hasOwn(VARIANTS, variant)) return;
  const usual = usualSetup(variant as VariantName);
  if (!size) return usual;
  const [rows, cols] = /^([1-9]\d*)x([1-9]\d*)$/.exec(size)?.slice(1).map(Number) ?? [];
  if (!(rows <= MAX_SIDE && cols <= MAX_SIDE)) return;
  const setup = { ...usual, rows, cols };
  if (!par) return setup;
  return /^[1-9]\d{0,2}$/.test(par) && takesPar(setup) ? { ...setup, par: +par } : undefined;
}

const cellsOf = ({ variant, rows, cols }: Setup): number =>
  rows * cols - sampleOf(variant).holes.length;

const takesPar = (setup: Setup): boolean =>
  cellsOf(setup) >= 9 && cellsOf(setup) <= MAX_CELLS_WITH_PAR;

/** The pars of an easy, a medium and a hard board. None on a tiny or a huge one. */
export function parsOf(setup: Setup): number[] {
  if (!takesPar(setup)) return [];
  const { variant, rows, cols } = setup;
  const usual = sampleOf(variant);
  const cells = cellsOf(setup);
  // On a single line, all presses of Lines are the same one, and a fourth undoes the rest.
  if (variant === 'lines' && Math.min(rows, cols) === 1) return [1, 2, 3];
  // On a long strip of three, the dealer does not always find the higher pars.
  if (variant === 'lines' && Math.min(rows, cols) === 3 && cells > 100) return [];
  // Many other sizes have no board as hard, for their size, as the usual one has.
  const percents = rows === usual.rows && cols === usual.cols ? [16, 28, 42] : [10, 18, 26];
  const steps = statesOf(usual, 0) - 1;
  return percents.map((percent) => Math.ceil((percent * cells * Math.sqrt(steps)) / 100));
}
