import { PRESETS } from '@lights/core';
import { create } from '@lights/core/mines';
import { THEMES } from '@lights/react';
import { MAX_CELLS_ON_SCREEN } from '@lights/react/internal';
import * as v from 'valibot';
import type { Kind } from '../games/engines';
import { openSetting } from '../storage/shelf';
import { attempt } from '../ui/attempt';
import { EXHIBITS } from './exhibits';

export const PARTS = ['stats', 'status', 'toolbar'] as const;

const KINDS = Object.keys(EXHIBITS) as Kind[];

/** A text for each state. An empty one leaves the theme's look. */
const Paints = v.record(v.string(), v.string());

const MinesSettings = v.pipe(
  v.object({
    rows: v.number(),
    cols: v.number(),
    mines: v.number(),
    noGuess: v.boolean(),
    firstClick: v.picklist(['opening', 'safe']),
  }),
  v.check(
    (given) =>
      given.rows * given.cols <= MAX_CELLS_ON_SCREEN && !!attempt(() => create(given)).value,
  ),
);

const CHOICES = {
  variant: v.picklist(['simple', ...PRESETS]),
  theme: v.picklist(THEMES),
  seeded: v.boolean(),
  hide: v.array(v.picklist(PARTS)),
};

const DesignSchema = v.object({
  ...CHOICES,
  colors: Paints,
  images: Paints,
  sound: v.optional(v.boolean()),
  settings: v.optional(MinesSettings),
});

/** How one game is dressed. */
export type Design = v.InferOutput<typeof DesignSchema>;

const WorkbenchSchema = v.object({
  game: v.picklist(KINDS),
  language: v.string(),
  designs: v.record(v.picklist(KINDS), DesignSchema),
});

export type Workbench = v.InferOutput<typeof WorkbenchSchema>;

/** The first stored form, in which the games shared all but their colours and images. */
const SharedDesignSchema = v.pipe(
  v.object({
    game: v.picklist(KINDS),
    ...CHOICES,
    colors: v.record(v.string(), Paints),
    images: v.record(v.string(), Paints),
  }),
  v.transform(({ game, colors, images, ...choices }): Workbench => {
    const designs = KINDS.map((kind) => [
      kind,
      { ...choices, colors: colors[kind] ?? {}, images: images[kind] ?? {} },
    ]);
    return { game, language: 'en', designs: Object.fromEntries(designs) };
  }),
);

export const FIRST_DESIGN: Design = {
  variant: 'classic',
  theme: 'neon',
  seeded: true,
  hide: [],
  colors: {},
  images: {},
};

export const workbench = openSetting('playground', v.union([WorkbenchSchema, SharedDesignSchema]), {
  game: 'toggle',
  language: 'en',
  designs: {},
});

export function setDesign(game: Kind, design: Design): void {
  const { designs, ...rest } = workbench.value.get();
  workbench.set({ ...rest, designs: { ...designs, [game]: design } });
}

/** Changes the design as it is now, which a render may not have caught up with. */
export function changeDesign(game: Kind, change: (design: Design) => Partial<Design>): void {
  const design = workbench.value.get().designs[game] ?? FIRST_DESIGN;
  setDesign(game, { ...design, ...change(design) });
}
