import { type ReactElement } from 'react';
import { problemOf } from './attempt';
import { Problem } from './Problem';
import { useMessage } from './useMessage';

interface FileButtonProps {
  /**
   * Other files take no filter: their readers go by content. iOS knows a file by its ending alone,
   * and greys out all that lack the type asked for.
   */
  readonly accept?: 'image/*';
  /** Opens the camera, on a device that has one. */
  readonly camera?: boolean;
  readonly maxMegabytes: number;
  /** What it throws is shown beside the button. */
  readonly onFile: (file: File) => Promise<void>;
  /** A fuller name, where the same button stands several times. */
  readonly name?: string;
  readonly children: string;
}

export function FileButton({
  accept,
  camera,
  maxMegabytes,
  onFile,
  name,
  children,
}: FileButtonProps): ReactElement {
  const [problem, setProblem] = useMessage();

  function open(file: File): void {
    if (file.size > maxMegabytes * 1e6) {
      return setProblem(`This file is too large: the limit is ${maxMegabytes} MB.`);
    }
    setProblem(undefined);
    onFile(file).catch((error) => setProblem(problemOf(error)));
  }

  return (
    <>
      <label className="button">
        {children}
        <input
          type="file"
          accept={accept}
          capture={camera && 'environment'}
          aria-label={name}
          onChange={({ target }) => {
            if (target.files?.[0]) open(target.files[0]);
            // So that the same file can be chosen again.
            target.value = '';
          }}
        />
      </label>
      <Problem>{problem}</Problem>
    </>
  );
}
