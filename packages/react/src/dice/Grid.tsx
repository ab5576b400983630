import { useRef, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { ignoreSecondPress } from '../base/ignoreSecondPress';

export interface FaceProps {
  /**
   * An image's URL for each face, so `images[0]` is face 1. All of them load before any throw. Dice
   * take their images from this prop alone, not from the `--lights-image-*` tokens.
   */
  readonly images?: readonly (string | undefined)[] | undefined;
  /** Draws the inside of each die, in place of its pips, its number or its image. */
  readonly renderCell?:
    ((die: { readonly index: number; readonly face: number }) => ReactNode) | undefined;
}

interface TrayProps extends FaceProps {
  readonly game: {
    readonly faces: readonly number[];
    readonly sides?: number | undefined;
    readonly rolls: number;
  };
  readonly labels: { readonly board: string; readonly roll: string };
  readonly onPlay?: ((move: { readonly type: 'roll' }) => void) | undefined;
}

// A pip is a line of no length with round ends. Each two more add a pair.
const PIP_PAIRS = ['M7 1h0M1 7h0', 'M1 1h0M7 7h0', 'M1 4h0M7 4h0'];

/** How many dice may stand side by side, in a tray with one row fewer. More dice than that scroll. */
const ACROSS = [2, 3, 4, 5];

function drawFace(face: number, sides = 6): ReactNode {
  const pairs = PIP_PAIRS.slice(0, Math.floor(face / 2)).join('');
  return sides > 6 ? (
    face
  ) : (
    <svg viewBox="-2 -2 12 12">
      <path d={face % 2 ? `${pairs}M4 4h0` : pairs} />
    </svg>
  );
}

/** The dice, as a grid of one row, and the button that throws them. A click on them throws too. */
export function Grid({ game, labels, onPlay, images, renderCell }: TrayProps): ReactElement {
  const { rolls } = game;
  const pressed = useRef<Element>(undefined);

  function roll(event: SyntheticEvent): void {
    pressed.current = undefined;
    ignoreSecondPress(event);
    onPlay?.({ type: 'roll' });
  }

  return (
    <>
      <div
        role="grid"
        className="lights-tray"
        data-across={ACROSS.find((across) => game.faces.length <= across * (across - 1))}
        aria-label={labels.board}
        aria-readonly={!onPlay}
        // The button is the tab stop, but a click leaves the focus here.
        tabIndex={-1}
        onClick={roll}
        onMouseDown={({ target, button }) =>
          (pressed.current = button ? undefined : (target as Element))
        }
        // A press that ends the typing of a count brings other dice, and then no click comes.
        onMouseUp={(event) => pressed.current?.isConnected === false && roll(event)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          roll(event);
        }}
      >
        {/* New elements tumble again, even to the same faces. */}
        <span key={rolls} role="row" data-rolls={rolls}>
          {game.faces.map((face, index) => (
            <i
              key={index}
              role="gridcell"
              aria-label={`${face}`}
              data-cell={index}
              data-face={face}
              data-state={face - 1}
            >
              {renderCell?.({ index, face }) ??
                (images?.[face - 1] ? (
                  <img src={images[face - 1]} alt={`${face}`} />
                ) : (
                  drawFace(face, game.sides)
                ))}
            </i>
          ))}
        </span>
        {images?.map((src, index) => src && <img key={index} src={src} alt="" hidden />)}
      </div>
      <button
        type="button"
        className="lights-button"
        data-primary
        aria-disabled={!onPlay}
        onClick={roll}
      >
        {labels.roll}
      </button>
    </>
  );
}
