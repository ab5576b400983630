import { THEMES, type ThemeName } from '@lights/react';
import type { ZoomMemory } from '@lights/react/internal';
import * as v from 'valibot';
import { openSetting, openShelf, useStore } from './shelf';

export const SCHEMES = ['auto', 'light', 'dark'] as const;

export const scheme = openSetting('scheme', v.picklist(SCHEMES), 'auto');

/** The games' theme. `'auto'` follows the site's scheme. */
export const theme = openSetting('theme', v.picklist(THEMES), 'auto');

/** Sounds and vibration, in every game. */
export const sound = openSetting('sound', v.boolean(), true);

const zooms = openShelf('zoom', v.pipe(v.number(), v.minValue(0)), (_, next) => next);

/** How far each size of board was zoomed. */
export const zoomMemory: ZoomMemory = { get: (board) => zooms.all()[board], set: zooms.put };

const Choices = v.array(v.nullable(v.string()));

/** The colour and the image that the player chose for each state of a light. */
export const look = openSetting('look', v.object({ colors: Choices, images: Choices }), {
  colors: [],
  images: [],
});

export function useTheme(): ThemeName {
  const chosen = useStore(theme.value);
  const siteScheme = useStore(scheme.value);
  return chosen === 'auto' ? siteScheme : chosen;
}
