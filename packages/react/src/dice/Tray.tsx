import type { ReactElement, ReactNode } from 'react';
import { sum, type DiceBoardLabels } from './labels';

export interface FaceProps {
  /** An image's URL for each face, from face 1. All of them load at once, before any throw. */
  readonly images?: readonly (string | undefined)[];
  /** Draws the inside of each die. */
  readonly renderCell?: (die: { readonly index: number; readonly face: number }) => ReactNode;
}

interface TrayProps extends FaceProps {
  readonly game: { readonly faces: readonly number[]; readonly sides?: number };
  readonly rolls: number;
  readonly labels: DiceBoardLabels;
  readonly onPlay?: (move: { readonly type: 'roll' }) => void;
}

/** A pip is a line of no length with round ends. Each two more add a pair. */
function drawFace(face: number, sides = 6): ReactNode {
  const pairs = 'M7 1h0M1 7h0M1 1h0M7 7h0M1 4h0M7 4h0'.slice(0, (face >> 1) * 12);
  return sides > 6 ? (
    face
  ) : (
    <svg viewBox="-2 -2 12 12">
      <path d={face % 2 ? `${pairs}M4 4h0` : pairs} />
    </svg>
  );
}

/** The dice, as one button that throws them. */
export function Tray({ game, rolls, labels, onPlay, images, renderCell }: TrayProps): ReactElement {
  const { faces } = game;
  return (
    <button
      type="button"
      className="lights-tray"
      aria-description={rolls ? labels.thrown(faces, sum(faces)) : undefined}
      aria-disabled={!onPlay}
      onClick={() => onPlay?.({ type: 'roll' })}
    >
      {/* New elements tumble again, even to the same faces. */}
      <span key={rolls} data-rolls={rolls} aria-hidden>
        {faces.map((face, index) => (
          <i key={index} data-face={face} data-state={face - 1}>
            {renderCell?.({ index, face }) ??
              (images?.[face - 1] ? (
                <img src={images[face - 1]} alt={`${face}`} />
              ) : (
                drawFace(face, game.sides)
              ))}
          </i>
        ))}
      </span>
      <b>{labels.roll}</b>
      {images?.map((src, index) => src && <img key={index} src={src} alt="" hidden />)}
    </button>
  );
}
