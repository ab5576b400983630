import type { Puzzle } from '@lights/core';
import { reverseOf } from '@lights/core/internal';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import type { DataAttributes } from '../board/types';
import { boxStyle, KEY, KEY_NAME, LAYER, PICTURED, REVERSE, SWITCH } from './styles';
import type { Scene } from './types';
import type { DrawPicture } from './usePictures';

export type SwitchProps = ButtonHTMLAttributes<HTMLElement> & DataAttributes;

interface SceneSwitchesProps {
  readonly scene: Scene;
  readonly game: Puzzle;
  readonly label: string;
  readonly propsOf: (move: number) => SwitchProps;
  readonly drawPicture: DrawPicture;
}

export function SceneSwitches(props: SceneSwitchesProps): ReactElement {
  const { scene, game, label, propsOf, drawPicture } = props;

  function reverseKey(move: number): ReactElement {
    const own = propsOf(move);
    const advised = (own['data-hint'] || own['data-presses']) && {
      background: 'var(--lights-accent)',
      color: 'var(--lights-on-accent)',
    };
    return (
      <button {...own} style={{ ...REVERSE, ...(advised || {}) }}>
        <svg viewBox="0 0 24 24" width="70%" aria-hidden>
          <path d="M19 12H5m6-6-6 6 6 6" fill="none" stroke="currentColor" strokeWidth={2} />
        </svg>
      </button>
    );
  }

  return (
    <div role="group" aria-label={label} style={LAYER}>
      {scene.switches?.map(({ box, image }, move) => {
        const own = propsOf(move);
        const picture = drawPicture(image);
        const reverse = reverseOf(game, move);
        return (
          <div key={move} style={boxStyle(scene, box)}>
            <button {...own} style={{ ...(picture ? PICTURED : KEY), ...SWITCH }}>
              {picture ?? <span style={KEY_NAME}>{own['aria-label']}</span>}
            </button>
            {reverse !== undefined && reverseKey(reverse)}
          </div>
        );
      })}
    </div>
  );
}
