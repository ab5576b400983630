import { readImage } from '@lights/react/internal';
import { useId, useState, type ReactElement } from 'react';
import { FileButton } from '../ui/FileButton';
import { readColor } from './color';

interface PaintProps {
  readonly name: string;
  readonly color: string;
  readonly image?: string;
  readonly onColor: (color: string) => void;
  /** Without it, there is only the colour. */
  readonly onImage?: (image: string) => void;
}

/** The colour and the image of one state. */
export function Paint({ name, color, image, onColor, onImage }: PaintProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const understood = readColor(color) ?? '';
  const isWrong = !understood && color.trim() !== '';
  const noteId = useId();

  function takeTyped(): void {
    if (typed !== undefined) onImage?.(typed);
    setTyped(undefined);
  }

  async function read(file: File): Promise<void> {
    const url = await readImage(file).catch(() => {
      throw new Error('That file is not an image that this browser can show');
    });
    onImage?.(url);
  }
  return (
    <fieldset className="choice">
      <legend>{name}</legend>
      <div className="paint">
        <span>
          <input
            type="color"
            aria-label={`Pick a colour for ${name}`}
            value={/^#[\da-f]{6}$/i.test(understood) ? understood : '#808080'}
            onChange={({ target }) => onColor(target.value)}
          />
          <input
            className="text"
            aria-label={`Colour for ${name}`}
            placeholder="Colour"
            autoCapitalize="off"
            spellCheck={false}
            aria-invalid={isWrong}
            aria-describedby={isWrong ? noteId : undefined}
            value={color}
            onChange={({ target }) => onColor(target.value)}
          />
        </span>
        {onImage && (
          <span>
            {/* Taken only when it is complete: each address on the way there would be fetched. */}
            <input
              className="text"
              aria-label={`Image URL for ${name}`}
              placeholder="Image URL"
              value={typed ?? image}
              onChange={({ target }) => setTyped(target.value)}
              onBlur={takeTyped}
              onKeyDown={({ key }) => key === 'Enter' && takeTyped()}
            />
            <FileButton accept="image/*" maxMegabytes={30} name={`File for ${name}`} onFile={read}>
              File
            </FileButton>
          </span>
        )}
      </div>
      {isWrong && (
        <p className="note" id={noteId}>
          That is not a colour, so the theme’s shows. Try #ff0000, teal or rgb(255 0 0).
        </p>
      )}
    </fieldset>
  );
}
