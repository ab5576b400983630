import { THEMES, type ThemeName } from '@lights/react';
import * as v from 'valibot';
import { openSetting, useStore } from './shelf';

export const SCHEMES = ['auto', 'light', 'dark'] as const;

export const scheme = openSetting('scheme', v.picklist(SCHEMES), 'auto');

/** The games' theme. `'auto'` follows the site's scheme. */
export const theme = openSetting('theme', v.picklist(THEMES), 'auto');

/** Sounds and vibration, in every game. */
export const sound = openSetting('sound', v.boolean(), true);

const Choices = v.array(v.nullable(v.string()));

/** The colour and the image that the player chose for each state of a light. */
export const look = openSetting('look', v.object({ colors: Choices, images: Choices }), {
  colors: [],
  images: [],
});

/** The settings that travel in a progress file. */
const APPEARANCE = { scheme, theme, look };

/** What the pickers give. Anything else in a file could make the page call another host. */
const PickedLook = v.object({
  colors: v.array(v.nullable(v.pipe(v.string(), v.hexColor()))),
  images: v.array(v.nullable(v.pipe(v.string(), v.regex(/^data:image\/[\w+]+;base64,[\w+/=]+$/)))),
});

export function chosenAppearance(): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(APPEARANCE).map(([name, setting]) => [name, setting.chosen()]),
  );
}

/** Takes each setting that was not chosen here. Tells whether there was any. */
export function adoptAppearance(theirs: Readonly<Record<string, unknown>>): boolean {
  const safe: typeof theirs = { ...theirs, look: v.is(PickedLook, theirs.look) && theirs.look };
  return Object.entries(APPEARANCE)
    .map(([name, setting]) => setting.adopt(safe[name]))
    .includes(true);
}

export function useTheme(): ThemeName {
  const chosen = useStore(theme.value);
  const siteScheme = useStore(scheme.value);
  return chosen === 'auto' ? siteScheme : chosen;
}
