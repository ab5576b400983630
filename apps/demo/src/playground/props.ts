import { create, statesOf as statesOfCell } from '@lights/core';
import { range } from '@lights/core/internal';
import { LEVELS } from '@lights/core/mines';
import type { Kind } from '../games/engines';
import { presetOf } from '../play/variants';
import { readColor } from './color';
import type { Design } from './design';
import { EXHIBITS, type Exhibit } from './exhibits';

/** A plain string is always a name or a code of ours. What a user typed is in a list or an object. */
export type Prop = string | number | true | object;
export type Props = Readonly<Record<string, Prop>>;

export function statesOf(game: Kind, { variant }: Design): Exhibit['states'] {
  const states =
    game === 'toggle' ? statesOfCell(create({ preset: presetOf(variant), seed: 0 }), 0) : 0;
  return states > 2
    ? range(states).map((state) => [state, `State ${state}`])
    : EXHIBITS[game].states;
}

function minesProps(settings: NonNullable<Design['settings']>): object {
  const { rows, cols, mines, noGuess, firstClick } = settings;
  const [level] =
    Object.entries(LEVELS).find(
      ([, size]) => size.rows === rows && size.cols === cols && size.mines === mines,
    ) ?? [];
  return {
    ...(level ? { level } : { rows, cols, mines }),
    noGuess,
    firstClick: firstClick !== 'opening' && firstClick,
  };
}

/** The one set of props from which the preview, the JSX and the HTML are all made. */
export function propsOf(game: Kind, design: Design): Props {
  const { variant, theme, seeded, hide, sound, settings } = design;

  function byState(paints: Design['colors'], read: (text: string) => string | undefined): Prop {
    const list: string[] = [];
    for (const [state] of statesOf(game, design)) {
      const paint = read(paints[state] ?? '');
      if (paint) list[state] = paint;
    }
    return [...list];
  }

  const props = {
    preset: game === 'toggle' && presetOf(variant),
    ...(settings && minesProps(settings)),
    seed: seeded && 'my-site',
    theme,
    colors: byState(design.colors, readColor),
    images: byState(design.images, (address) => address),
    hide,
    sound,
  };
  const isGiven = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;
  return Object.fromEntries(Object.entries(props).filter(([, value]) => isGiven(value))) as Props;
}
