import { type ReactElement } from 'react';
import { problemOf } from './attempt';
import { Problem } from './Problem';
import { useMessage } from './useMessage';

interface SaveButtonProps {
  readonly fileName: string;
  readonly content: () => BlobPart | Promise<BlobPart>;
  readonly primary?: boolean;
  readonly children: string;
}

function download(fileName: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the file only after they have asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function SaveButton({
  fileName,
  content,
  primary,
  children,
}: SaveButtonProps): ReactElement {
  const [problem, setProblem] = useMessage();

  async function save(): Promise<void> {
    try {
      download(fileName, await content());
    } catch (error) {
      setProblem(problemOf(error));
    }
  }

  return (
    <>
      <button type="button" className={primary ? 'button primary' : 'button'} onClick={save}>
        {children}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
