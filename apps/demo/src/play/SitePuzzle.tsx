import type { Puzzle, ToggleOptions } from '@lights/core';
import { TogglePuzzle, type Look, type Session, type TogglePuzzleProps } from '@lights/react';
import type { ReactElement } from 'react';
import { look, useTheme } from '../storage/settings';
import { useStore } from '../storage/shelf';

export type PuzzleSession = Session<Puzzle, number, ToggleOptions>;

type Choices = readonly (string | null | undefined)[];

const asStored = (choices: Choices = []): (string | null)[] =>
  Array.from(choices, (at) => at ?? null);

const asProp = (choices: Choices): (string | undefined)[] => choices.map((at) => at ?? undefined);

/** The toggle puzzle in the player's colours. */
export function SitePuzzle(props: TogglePuzzleProps): ReactElement {
  const { colors, images } = useStore(look.value);

  function keepLook(chosen: Look): void {
    look.set({ colors: asStored(chosen.colors), images: asStored(chosen.images) });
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
