import { type ReactElement } from 'react';
import { attempt } from './attempt';
import { Problem } from './Problem';
import { useMessage } from './useMessage';

interface SaveButtonProps {
  readonly fileName: string;
  readonly content: () => BlobPart;
  readonly children: string;
}

function download(fileName: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the file only after they have asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function SaveButton({ fileName, content, children }: SaveButtonProps): ReactElement {
  const [problem, setProblem] = useMessage();
  return (
    <>
      <button
        type="button"
        className="button"
        onClick={() => setProblem(attempt(() => download(fileName, content())).problem)}
      >
        {children}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
