import type { ReactElement } from 'react';
import { FileButton } from '../ui/FileButton';
import { Problem } from '../ui/Problem';
import { useMessage } from '../ui/useMessage';
import { offer } from './offer';
import './picture.css';

const MAX_MEGABYTES = 200;

/** Not over plain HTTP, and not in Firefox before version 127. */
const canReadClipboard = (): boolean => typeof navigator.clipboard?.read === 'function';

async function copiedPicture(): Promise<Blob | undefined> {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((each) => each.startsWith('image/'));
    if (type) return item.getType(type);
  }
  return undefined;
}

interface PickButtonProps {
  readonly camera?: boolean;
  readonly children: string;
}

export function PickButton(props: PickButtonProps): ReactElement {
  const onFile = async (file: File): Promise<void> => offer(file);
  return <FileButton {...props} accept="image/*" maxMegabytes={MAX_MEGABYTES} onFile={onFile} />;
}

/** The ways to bring a picture that need a button. The page also needs a `PictureReader`. */
export function PictureButtons(): ReactElement {
  const [problem, setProblem] = useMessage();

  function paste(): void {
    copiedPicture().then(
      (file) => (file ? offer(file) : setProblem('There is no picture on the clipboard.')),
      () => setProblem('The browser kept the clipboard closed. Paste by keys, or choose a file.'),
    );
  }

  return (
    <div className="field">
      <div className="actions">
        <PickButton>Choose a picture</PickButton>
        {matchMedia('(pointer: coarse)').matches && <PickButton camera>Take a photo</PickButton>}
        {canReadClipboard() && (
          <button type="button" className="button" onClick={paste}>
            Paste a picture
          </button>
        )}
        <Problem>{problem}</Problem>
      </div>
      <p className="note">
        Or paste or drop a screenshot anywhere on this page. It never leaves this device.
      </p>
    </div>
  );
}
