import { range } from '@lights/core';
import { useState, type ReactElement } from 'react';
import { withDefaults } from '../frame/labels';
import { readImage } from '../theme/readImage';
import type { ToggleLabels } from './labels';
import type { Look } from './TogglePuzzle';

const appearanceLabels = {
  colorOf: (state: string): string => `Colour for ${state}`,
  imageOf: (state: string): string => `Image for ${state}`,
  color: 'Colour',
  image: 'Image',
  resetLook: 'Reset colours',
  badImage: 'That file is not an image that this browser can show.',
};

export type AppearanceLabels = Readonly<typeof appearanceLabels>;

interface AppearanceProps {
  readonly states: number;
  readonly labels: ToggleLabels;
  readonly look: Look;
  readonly onChange: (look: Look) => void;
}

/** Starts the picker at the colour that its swatch shows. It takes only `#rrggbb`. */
function startAtSwatch(input: HTMLInputElement): void {
  const { backgroundColor } = getComputedStyle(input.closest('div')?.firstChild as Element);
  const channels = /^rgb\((\d+), (\d+), (\d+)/.exec(backgroundColor)?.slice(1);
  if (!channels) return;
  input.value = `#${channels.map((value) => (+value).toString(16).padStart(2, '0')).join('')}`;
}

/** The panel in which the player picks a colour or an image for each state. */
export function Appearance({ states, labels, look, onChange }: AppearanceProps): ReactElement {
  const words = withDefaults(appearanceLabels, labels);
  const [failed, setFailed] = useState(false);

  function choose(state: number, color: string | undefined, image: string): void {
    // `slice` keeps the gaps, through which the site's own choices show.
    const withState = (list: Look['colors'] = [], value: string): Look['colors'] =>
      Object.assign(list.slice(), { [state]: value });
    setFailed(false);
    onChange({
      colors: color ? withState(look.colors, color) : look.colors,
      images: withState(look.images, image),
    });
  }

  return (
    <div className="lights-panel">
      {range(states).map((state) => {
        const name = labels.state(state, states);
        return (
          <div key={state} className="lights-choice">
            <i data-state={state} />
            <span>{name}</span>
            <label className="lights-button">
              {words.color}
              <input
                type="color"
                aria-label={words.colorOf(name)}
                onClick={({ currentTarget }) => startAtSwatch(currentTarget)}
                onChange={({ target }) => choose(state, target.value, '')}
              />
            </label>
            <label className="lights-button">
              {words.image}
              <input
                type="file"
                accept="image/*"
                aria-label={words.imageOf(name)}
                onChange={({ target }) => {
                  const file = target.files?.[0];
                  if (!file) return;
                  readImage(file).then(
                    (image) => choose(state, undefined, image),
                    () => setFailed(true),
                  );
                  // So that the same file can be chosen again after a reset.
                  target.value = '';
                }}
              />
            </label>
          </div>
        );
      })}
      {failed && <div role="alert">{words.badImage}</div>}
      <button type="button" className="lights-button" onClick={() => onChange({})}>
        {words.resetLook}
      </button>
    </div>
  );
}
