import { range } from '@lights/core/internal';
import { useState, type ReactElement } from 'react';
import type { Words } from '../labels/phrase';
import { allowsOwnImages, readImage } from '../theme/readImage';
import { STYLED_STATES } from '../theme/tokens';
import type { ToggleLabelSet } from './labels';

/** The colours and images of a toggle puzzle's states, as `onLookChange` hears of them. */
export interface Look {
  /** The colour for each state, from 0 up. A state without one keeps its theme's. */
  readonly colors?: readonly (string | undefined)[] | undefined;
  /**
   * The URL of the image for each state, from 0 up. One that the player picked is a `data:` URL.
   */
  readonly images?: readonly (string | undefined)[] | undefined;
}

interface AppearanceProps {
  /** The most states of a lamp or a dial, or 0 on a board of sliders alone. */
  readonly states: number;
  readonly labels: Words<ToggleLabelSet>;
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
  const [failure, setFailure] = useState<'badImage' | 'blockedImage'>();

  function choose(state: number, color: string | undefined, image: string): void {
    // `slice` keeps the gaps, through which the site's own choices show.
    const withState = (list: Look['colors'] = [], value: string): Look['colors'] =>
      Object.assign(list.slice(), { [state]: value });
    setFailure(undefined);
    onChange({
      colors: color ? withState(look.colors, color) : look.colors,
      images: withState(look.images, image),
    });
  }

  return (
    <div className="lights-panel">
      {range(Math.min(states || 2, STYLED_STATES)).map((state) => {
        const name = states ? labels.state(state, states) : [labels.track, labels.knob][state];
        return (
          <div key={state} className="lights-choice">
            <i data-state={state} />
            <span>{name}</span>
            <label className="lights-button">
              {labels.color}
              <input
                type="color"
                aria-label={labels.colorOf(name)}
                onClick={({ currentTarget }) => startAtSwatch(currentTarget)}
                onChange={({ target }) => choose(state, target.value, '')}
              />
            </label>
            {states > 0 && (
              <label className="lights-button">
                {labels.image}
                <input
                  type="file"
                  accept="image/*"
                  aria-label={labels.imageOf(name)}
                  onChange={({ target }) => {
                    const file = target.files?.[0];
                    if (!file) return;
                    readImage(file).then(
                      (image) => choose(state, undefined, image),
                      async () =>
                        setFailure((await allowsOwnImages()) ? 'badImage' : 'blockedImage'),
                    );
                    // So that the same file can be chosen again after a reset.
                    target.value = '';
                  }}
                />
              </label>
            )}
          </div>
        );
      })}
      {failure && <div role="alert">{labels[failure]}</div>}
      <button type="button" className="lights-button" onClick={() => onChange({})}>
        {labels.resetLook}
      </button>
    </div>
  );
}
