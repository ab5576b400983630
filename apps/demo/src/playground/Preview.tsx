import { create, type MinesGame } from '@lights/core/mines';
import { SoundContext, type Locale, type Look } from '@lights/react';
import { useRef, type ReactElement } from 'react';
import type { Kind } from '../games/engines';
import type { Design } from './design';
import { EXHIBITS } from './exhibits';
import { propsOf } from './props';

interface PreviewProps {
  readonly game: Kind;
  readonly design: Design;
  readonly locale: Locale | undefined;
  readonly onChange: (changes: Partial<Design>) => void;
}

function settingsOf({ rows, cols, mines, noGuess, firstClick }: MinesGame): Design['settings'] {
  return { rows, cols, mines, noGuess, firstClick };
}

/** The game as its code gives it. What is chosen inside the game goes into the design. */
export function Preview({ game, design, locale, onChange }: PreviewProps): ReactElement {
  const { Component } = EXHIBITS[game];
  /** What the game's own Reset colours goes back to. */
  const beforePicking = useRef<Design>(undefined);

  function takeLook({ colors, images }: Look): void {
    const before = (beforePicking.current ??= design);
    onChange({
      colors: Object.assign({}, before.colors, colors),
      images: Object.assign({}, before.images, images),
    });
  }

  function takeSettings(played: MinesGame): void {
    const settings = settingsOf(played);
    const current = design.settings ?? settingsOf(create());
    if (JSON.stringify(settings) !== JSON.stringify(current)) onChange({ settings });
  }

  return (
    // The site's own sound switch is no part of the code.
    <SoundContext.Provider value={{ onSoundChange: (sound) => onChange({ sound }) }}>
      <Component
        {...propsOf(game, design)}
        {...(game === 'toggle' && { onLookChange: takeLook })}
        {...(game === 'mines' && { onChange: takeSettings })}
        locale={locale}
      />
    </SoundContext.Provider>
  );
}
