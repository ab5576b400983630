import { range } from '@lights/core';
import { TogglePuzzle, type Look, type TogglePuzzleProps } from '@lights/react';
import type { ReactElement } from 'react';
import { gameKey } from '../storage/gameKeys';
import { look, useTheme } from '../storage/settings';
import { useStore } from '../storage/shelf';

type Choices = readonly (string | null | undefined)[];

const over = (old: Choices, chosen: Choices = []): (string | null)[] =>
  range(Math.max(old.length, chosen.length)).map((state) => chosen[state] ?? old[state] ?? null);

const asProp = (choices: Choices): (string | undefined)[] => choices.map((at) => at ?? undefined);

/** The toggle puzzle in the player's colours, saved under `route`. */
export function SitePuzzle({
  route,
  ...props
}: TogglePuzzleProps & { readonly route: string }): ReactElement {
  const { colors, images } = useStore(look.value);

  function keepLook(chosen: Look): void {
    const reset = !chosen.colors && !chosen.images;
    look.set({
      colors: reset ? [] : over(colors, chosen.colors),
      images: reset ? [] : over(images, chosen.images),
    });
  }

  return (
    <TogglePuzzle
      key={route}
      storageKey={gameKey(route)}
      theme={useTheme()}
      colors={asProp(colors)}
      images={asProp(images)}
      onLookChange={keepLook}
      {...props}
    />
  );
}
