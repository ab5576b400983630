import type { Puzzle, ToggleOptions } from '@lights/core';
import { range } from '@lights/core/internal';
import { TogglePuzzle, type Look, type Session, type TogglePuzzleProps } from '@lights/react';
import type { ReactElement } from 'react';
import { look, useTheme } from '../storage/settings';
import { useStore } from '../storage/shelf';

export type PuzzleSession = Session<Puzzle, number, ToggleOptions>;

type Choices = readonly (string | null | undefined)[];

const over = (old: Choices, chosen: Choices = []): (string | null)[] =>
  range(Math.max(old.length, chosen.length)).map((state) => chosen[state] ?? old[state] ?? null);

const asProp = (choices: Choices): (string | undefined)[] => choices.map((at) => at ?? undefined);

/** The toggle puzzle in the player's colours. */
export function SitePuzzle(props: TogglePuzzleProps): ReactElement {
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
      theme={useTheme()}
      colors={asProp(colors)}
      images={asProp(images)}
      onLookChange={keepLook}
      {...props}
    />
  );
}
