// A scene's styles are set by script. So they load with its code, reach into a tag's shadow root,
// and pass a strict Content-Security-Policy.
import type { CSSProperties } from 'react';
import type { Scene, SceneCell } from './types';

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

export const FILL: CSSProperties = {
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  padding: 0,
};

/** It asks for the height that goes with the width, and gives way where the game has less. */
export const windowStyle = ({ width, height }: Scene): CSSProperties => ({
  position: 'relative',
  width: '100%',
  minHeight: 0,
  aspectRatio: `${width} / ${height}`,
});

export const BOARD: CSSProperties = { overflow: 'hidden', borderRadius: 0, background: 'none' };

/** The largest that fits the window. */
export const groundStyle = ({ width, height }: Scene): CSSProperties => ({
  containerType: 'size',
  position: 'relative',
  flex: 'none',
  width: `min(100cqw, ${(100 * width) / height}cqh)`,
  aspectRatio: `${width} / ${height}`,
  margin: 'auto',
  overflow: 'clip',
  borderRadius: '0.5em',
  background: 'var(--lights-board)',
  WebkitUserSelect: 'none',
  userSelect: 'none',
  touchAction: 'manipulation',
});

/** The room between the boxes belongs to none of them. */
export const LAYER: CSSProperties = { ...FILL, pointerEvents: 'none' };

/** As on any board, 1em is the side of a cell. */
export function boxStyle(scene: Scene, [x, y, width, height]: SceneCell['box']): CSSProperties {
  return {
    position: 'absolute',
    left: percent(x, scene.width),
    top: percent(y, scene.height),
    width: percent(width, scene.width),
    height: percent(height, scene.height),
    margin: 0,
    fontSize: `${(100 * Math.min(width, height)) / scene.width}cqw`,
  };
}

export const FACE: CSSProperties = { ...FILL, pointerEvents: 'auto' };

/** A share of a long box would make its corners oval. */
export const SLIDER: CSSProperties = { ...FACE, borderRadius: 'var(--lights-radius, 0.2em)' };

/** Nothing of a face shows, nor the ring that a hint draws on one in the text's colour. */
export const PICTURED: CSSProperties = {
  ...FACE,
  border: 0,
  borderRadius: 0,
  background: 'none',
  boxShadow: 'none',
  color: 'transparent',
  scale: 'none',
  transition: 'none',
};

export const PICTURE: CSSProperties = { ...LAYER, maxWidth: 'none', objectFit: 'contain' };

export const ARROW: CSSProperties = {
  color: '#fff',
  filter: 'drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000)',
};

/** A switch with no picture. */
export const KEY: CSSProperties = {
  ...FACE,
  border: '1px solid var(--lights-line)',
  borderRadius: '0.18em',
  background: 'var(--lights-cell)',
  color: 'var(--lights-text)',
};

export const SWITCH: CSSProperties = {
  display: 'grid',
  placeItems: 'center',
  minWidth: 0,
  minHeight: 0,
  font: 'inherit',
  cursor: 'pointer',
};

export const KEY_NAME: CSSProperties = {
  maxHeight: '100%',
  overflow: 'hidden',
  fontSize: 'clamp(11px, 0.24em, 18px)',
  fontWeight: 600,
  lineHeight: 1.1,
  overflowWrap: 'anywhere',
};

/** The key for a switch's other direction, in a corner of its box. */
export const REVERSE: CSSProperties = {
  ...KEY,
  ...SWITCH,
  inset: 'auto auto 0 0',
  width: 'max(24px, 0.4em)',
  height: 'max(24px, 0.4em)',
  borderRadius: '50%',
};

/** A bright line between two black ones, so that it shows on any picture. */
export const ringStyle = (color: string, line: string, inset: number): CSSProperties => ({
  position: 'absolute',
  inset,
  border: `3px ${line} ${color}`,
  borderRadius: 6,
  boxShadow: '0 0 0 2px #000, inset 0 0 0 2px #000',
});
